//! Pay for a card only when it is played: each round, play the cheapest pair drawn so far. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let sixth = 1..166
    coin = 0..6*sixth
    cards = distinct list 6*sixth of 1..6*sixth
";

const TWO_FOR_ONE_COIN: Mistake = Mistake::new(
    "two-for-one-coin",
    "동전이 하나뿐인데도 뽑은 카드 두 장을 가져오는",
    "take a pair of drawn numbers with only one coin left",
);
const SPENDS_TOO_SOON: Mistake = Mistake::new(
    "spends-too-soon",
    "동전을 덜 쓰는 짝이 있는데도 더 비싼 짝에 동전을 쓰는",
    "spend coins on a pair while a cheaper one would do",
);

const STOPS_WITH_EMPTY_HAND: Mistake = Mistake::new(
    "stops-with-empty-hand",
    "처음 받은 카드를 다 내면 게임을 끝내는",
    "end the game once the first hand is used up",
);

pub fn listing() -> Listing {
    Listing::programmers(258707, "n + 1 카드게임", solution)
        .level(3)
        .input(INPUT)
        .example("4, [3,6,7,2,1,10,5,9,8,12,11,4]", "5")
        .example("3, [1,2,3,4,5,8,6,7,9,10,11,12]", "2")
        .example("2, [5,8,1,2,9,4,12,11,3,10,6,7]", "4")
        .example("10, [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18]", "1")
        .shape("close-pairs", Scope::Aimed, close_pairs)
        .shape("many-close-pairs", Scope::Random, close_pairs)
        .mistake(TWO_FOR_ONE_COIN, |coin, cards| play(coin, cards, |pair| pair.cost, 1))
        .mistake(SPENDS_TOO_SOON, |coin, cards| play(coin, cards, |pair| pair.round, 2))
        .mistake(STOPS_WITH_EMPTY_HAND.judge_accepts(), stops_with_an_empty_hand)
}

/// Two numbers that add up to n + 1.
struct Pair {
    /// In which both have been drawn. 0 is the first hand.
    round: usize,
    cost: usize,
}

fn solution(coin: usize, cards: Vec<usize>) -> usize {
    play(coin, cards, |pair| pair.cost, 2)
}

fn pairs(cards: &[usize]) -> Vec<Pair> {
    let n = cards.len();
    let mut round_of = vec![0; n + 1];
    for (drawn, &number) in cards[n / 3..].iter().enumerate() {
        round_of[number] = drawn / 2 + 1;
    }
    let pair = |number: usize| {
        let (one, other) = (round_of[number], round_of[n + 1 - number]);
        Pair { round: one.max(other), cost: one.min(1) + other.min(1) }
    };
    (1..=n / 2).map(pair).collect()
}

/// With `enough` coins, any pair can be had.
fn play(mut coin: usize, cards: Vec<usize>, order: fn(&Pair) -> usize, enough: usize) -> usize {
    let mut pairs = pairs(&cards);
    pairs.sort_by_key(order);
    let last = cards.len() / 3 + 1;
    for round in 1..last {
        let can_play = |pair: &Pair| pair.round <= round && pair.cost.min(enough) <= coin;
        let Some(place) = pairs.iter().position(can_play) else { return round };
        coin = coin.saturating_sub(pairs.remove(place).cost);
    }
    last
}

/// Partners lie near each other, so that the coins decide how long the game lasts.
fn close_pairs(rng: &mut Rng, size: Size) -> Json {
    let n = 6 * size.count(rng, 1, 166);
    let mut lows: Vec<usize> = (1..=n / 2).collect();
    rng.shuffle(&mut lows);
    let mut cards: Vec<usize> = lows.iter().flat_map(|&low| [low, n + 1 - low]).collect();
    for _ in 0..rng.index(n) {
        cards.swap(rng.index(n), rng.index(n));
    }
    json!([rng.index(n / 2 + 1), cards])
}

fn stops_with_an_empty_hand(coin: usize, cards: Vec<usize>) -> usize {
    let mut pairs = pairs(&cards);
    pairs.sort_by_key(|pair| pair.cost);
    let last = solution(coin, cards);
    for round in 1..last {
        if pairs.iter().all(|pair| pair.cost == 2) {
            return round;
        }
        if let Some(place) = pairs.iter().position(|pair| pair.round <= round) {
            pairs.remove(place);
        }
    }
    last
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// Tries each set of drawn numbers to keep, and counts the pairs in hand round by round.
    fn brute_force(coin: usize, cards: Vec<usize>) -> Option<usize> {
        let n = cards.len();
        let rounds = |kept: Vec<usize>| {
            let can_play = |&round: &usize| {
                let drawn = kept.iter().copied().filter(|&place| place < n / 3 + 2 * round);
                let hand = (0..n / 3).chain(drawn).map(|place| cards[place]).collect_vec();
                hand.iter().filter(|&number| hand.contains(&(n + 1 - number))).count() >= 2 * round
            };
            1 + (1..=n / 3).take_while(can_play).count()
        };
        (n <= 18).then(|| (n / 3..n).combinations(coin.min(n - n / 3)).map(rounds).max())?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
