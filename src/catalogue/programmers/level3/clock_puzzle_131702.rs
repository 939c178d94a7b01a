//! Try every way to turn the first row; each later turn is then forced by the clock above it.
//! O(4^n × n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::neighbours;

const INPUT: &str = "
    let n = 2..8
    clockHands = list n of list n of 0..3
";

const PROMISE: Promise = Promise {
    ko: "해결할 수 있는 퍼즐이어야 합니다.",
    en: "The puzzle must have a solution.",
};

const FIRST_FOUND: Mistake = Mistake::new(
    "first-found",
    "퍼즐을 푸는 방법이 여럿일 때 조작 횟수를 비교하지 않고 처음 찾은 것을 반환하는",
    "return the first way that it finds, when another takes fewer turns",
);

type Hands = Vec<Vec<usize>>;

pub fn listing() -> Listing {
    Listing::programmers(131702, "고고학 최고의 발견", solution)
        .level(3)
        .input(INPUT)
        .example("[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]]", "3")
        .validator(|hands: Hands| solutions(&hands).next().is_some(), PROMISE)
        .generator(make)
        .mistake(FIRST_FOUND, |hands: Hands| solutions(&hands).next())
}

fn solution(clock_hands: Hands) -> usize {
    solutions(&clock_hands).min().expect("the puzzle has a solution")
}

/// The number of turns in each.
fn solutions(hands: &Hands) -> impl Iterator<Item = usize> {
    (0..4_usize.pow(hands.len() as u32)).filter_map(|first_row| turns_after(hands, first_row))
}

/// The digits of `first_row` in base 4 are that row's turns.
fn turns_after(hands: &Hands, first_row: usize) -> Option<usize> {
    let n = hands.len();
    // A row of turns has a zero at each side.
    let (mut above, mut turns, mut total) = ([0; 10], [0; 10], 0);
    for (i, turn) in turns[1..=n].iter_mut().rev().enumerate() {
        *turn = (first_row >> (2 * i)) % 4;
    }
    for row in hands {
        let mut below = [0; 10];
        for i in 1..=n {
            total += turns[i];
            below[i] = (16 - row[i - 1] - above[i] - turns[i - 1] - turns[i] - turns[i + 1]) % 4;
        }
        (above, turns) = (turns, below);
    }
    // No row lies below the last to mend it.
    (turns == [0; 10]).then_some(total)
}

/// Scrambles a solved puzzle. A side of 8 takes accepted code seconds, so only the largest has it.
fn make(rng: &mut Rng, size: Size) -> Json {
    let n = if size.is_largest() { 8 } else { rng.pick(&[2, 3, 3, 4, 4, 4, 5, 5, 6]) };
    let mut hands = vec![vec![0; n]; n];
    for _ in 0..size.count(rng, 0, 3 * n * n) {
        let cell = (rng.index(n), rng.index(n));
        for (row, column) in neighbours(cell, n, n).chain([cell]) {
            hands[row][column] = (hands[row][column] + 3) % 4;
        }
    }
    json!([hands])
}

#[cfg(test)]
mod tests {
    use super::Hands;
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::neighbours;

    /// Turns each clock 0 to 3 times, and gives up once a clock is wrong for good.
    fn fewest(mut hands: Hands, next: usize) -> Option<usize> {
        let n = hands.len();
        if next == n * n {
            return hands.iter().flatten().all(|&hand| hand == 0).then_some(0);
        }
        let (cell, mut totals) = ((next / n, next % n), Vec::new());
        for turns in 0..4 {
            if cell.0 == 0 || hands[cell.0 - 1][cell.1] == 0 {
                totals.extend(fewest(hands.clone(), next + 1).map(|rest| turns + rest));
            }
            for (row, column) in neighbours(cell, n, n).chain([cell]) {
                hands[row][column] = (hands[row][column] + 1) % 4;
            }
        }
        totals.into_iter().min()
    }

    fn brute_force(hands: Hands) -> Option<usize> {
        (hands.len() <= 4).then(|| fewest(hands, 0).expect("it has a solution"))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
