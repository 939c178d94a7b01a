//! For each half of the dice, count the ways to roll each sum, and from those the wins against the
//! other half. O(2^n × greatest sum).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    dice = list 2..10 of list 6 of 1..100
    where len(dice) % 2 == 0
";

const PROMISE: Promise = Promise {
    ko: "주사위의 구성은 모두 달라야 하고, 승리할 확률이 가장 높은 조합은 하나뿐이어야 합니다.",
    en: "The dice must all differ, and just one choice may have the best chance to win.",
};

const DRAWS_AS_WINS: Mistake =
    Mistake::new("draws-as-wins", "무승부도 승리로 세는", "count a draw as a win");
const GREATEST_FACES: Mistake = Mistake::new(
    "greatest-faces",
    "승리할 확률이 아니라 눈의 합이 가장 큰 주사위들을 고르는",
    "choose the dice with the greatest totals, and not the best chance to win",
);

type Dice = Vec<[usize; 6]>;

pub fn listing() -> Listing {
    Listing::programmers(258709, "주사위 고르기", solution)
        .level(3)
        .input(INPUT)
        .example("[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]", "[1,4]")
        .example("[[1,2,3,4,5,6],[2,2,4,4,6,6]]", "[2]")
        .example(
            "[[40,41,42,43,44,45],[43,43,42,42,41,41],[1,1,80,80,80,80],[70,70,1,1,70,70]]",
            "[1,3]",
        )
        .validator(is_legal, PROMISE)
        .generator(make)
        .mistake(DRAWS_AS_WINS, |dice: Dice| best_choices(&dice, true).remove(0))
        .mistake(GREATEST_FACES, takes_the_greatest_faces)
}

fn solution(dice: Dice) -> Vec<usize> {
    best_choices(&dice, false).remove(0)
}

fn best_choices(dice: &Dice, counts_draws: bool) -> Vec<Vec<usize>> {
    let choices = (1..=dice.len()).combinations(dice.len() / 2).collect_vec();
    let ways = choices.iter().map(|choice| ways_to_roll(dice, choice)).collect_vec();
    // In this order, the dice that a choice leaves are as far from the end as it is from the start.
    let wins =
        ways.iter().zip(ways.iter().rev()).map(|(own, other)| wins(own, other, counts_draws));
    choices
        .into_iter()
        .zip(wins)
        .max_set_by_key(|&(_, wins)| wins)
        .into_iter()
        .map(|(choice, _)| choice)
        .collect()
}

/// By the sum.
fn ways_to_roll(dice: &Dice, choice: &[usize]) -> Vec<i64> {
    let mut ways = vec![1];
    for number in choice {
        let mut next = vec![0; ways.len() + 100];
        for (sum, &count) in ways.iter().enumerate().filter(|&(_, &count)| count > 0) {
            for face in dice[number - 1] {
                next[sum + face] += count;
            }
        }
        ways = next;
    }
    ways
}

fn wins(own: &[i64], other: &[i64], counts_draws: bool) -> i64 {
    let (mut wins, mut lower) = (0, 0);
    for (count, equal) in own.iter().zip(other) {
        wins += count * if counts_draws { lower + equal } else { lower };
        lower += equal;
    }
    wins
}

fn takes_the_greatest_faces(dice: Dice) -> Vec<usize> {
    let total = |number: &usize| dice[number - 1].iter().sum::<usize>();
    (1..=dice.len()).rev().sorted_by_key(total).skip(dice.len() / 2).sorted().collect()
}

fn is_legal(dice: Dice) -> bool {
    let mut faces = dice.iter().map(|die| die.iter().sorted().collect_vec());
    faces.all_unique() && best_choices(&dice, false).len() == 1
}

/// Ten dice take accepted code seconds, so only the largest input has them.
fn make(rng: &mut Rng, size: Size) -> Json {
    let n = if size.is_largest() { 10 } else { rng.pick(&[2, 4, 4, 4, 6, 6]) };
    let most = if size.is_largest() { 100 } else { rng.pick(&[3, 6, 20, 100]) };
    json!([(0..n).map(|_| rng.rolls(6, 1..=most)).collect_vec()])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Dice;
    use crate::catalogue::proof::Proof;

    /// Rolls all the dice in every way.
    fn brute_force(dice: Dice) -> Option<Vec<usize>> {
        if dice.len() > 4 {
            return None;
        }
        let rolls = dice.iter().copied().multi_cartesian_product().collect_vec();
        (1..=dice.len()).combinations(dice.len() / 2).max_by_key(|choice| {
            let own = |roll: &[usize]| choice.iter().map(|number| roll[number - 1]).sum::<usize>();
            rolls.iter().filter(|roll| 2 * own(roll) > roll.iter().sum()).count()
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
