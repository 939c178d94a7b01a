//! Count the people of each weight, and look up the three weights that balance each. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "weights = list 2..100000 of 100..1000";
/// The heavier one's seat, and the lighter one's.
const SEATS: [(usize, usize); 3] = [(2, 3), (2, 4), (3, 4)];

const DROPS_REMAINDER: Mistake = Mistake::new(
    "drops-remainder",
    "나눗셈의 나머지를 버려서 균형이 맞지 않는 두 사람도 짝꿍으로 세는",
    "drop the remainder of a division, and so pair people who do not quite balance",
);

pub fn listing() -> Listing {
    Listing::programmers(152996, "시소 짝꿍", solution)
        .level(2)
        .input(INPUT)
        .example("[100,180,360,100,270]", "4")
        .shape("near-balance", Scope::Aimed, near_balance)
        .shape("many-near-balance", Scope::Random, near_balance)
        .shape("two-crowds", Scope::Large, two_crowds)
        .mistake(DROPS_REMAINDER, looks_for_lighter)
        .mistake(DROPS_REMAINDER, looks_for_heavier)
        .mistake(DROPS_REMAINDER, looks_both_ways)
}

fn solution(weights: Vec<usize>) -> usize {
    pairs(weights, |weight, near, far| (weight * near % far == 0).then_some(weight * near / far))
}

/// `partner` gives the weight that balances this one, for two seats.
fn pairs(weights: Vec<usize>, partner: fn(usize, usize, usize) -> Option<usize>) -> usize {
    let (mut counts, mut pairs) = (vec![0; 2001], 0);
    for &weight in &weights {
        pairs += counts[weight];
        counts[weight] += 1;
    }
    for weight in weights {
        for (near, far) in SEATS {
            pairs += partner(weight, near, far).map_or(0, |other| counts[other]);
        }
    }
    pairs
}

fn looks_for_lighter(weights: Vec<usize>) -> usize {
    pairs(weights, |weight, near, far| Some(weight * near / far))
}

fn looks_for_heavier(weights: Vec<usize>) -> usize {
    pairs(weights, |weight, near, far| Some(weight * far / near))
}

fn looks_both_ways(weights: Vec<usize>) -> usize {
    (looks_for_lighter(weights.clone()) + looks_for_heavier(weights)) / 2
}

/// Each weight balances an earlier one, or misses by a fraction.
fn near_balance(rng: &mut Rng, size: Size) -> Json {
    let mut weights = vec![rng.roll(100..=1000)];
    for _ in 1..size.count(rng, 2, 100_000) {
        let weight = rng.pick(&weights) * rng.roll(2..=4) / rng.roll(2..=4);
        weights.push(weight.clamp(100, 1000));
    }
    json!([weights])
}

/// The product of the two counts passes 32 bits.
fn two_crowds(rng: &mut Rng, size: Size) -> Json {
    let weights: Vec<_> =
        (0..size.count(rng, 2, 100_000)).map(|_| rng.pick(&[500, 1000])).collect();
    json!([weights])
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use crate::catalogue::proof::Proof;

    fn brute_force(weights: Vec<i64>) -> Option<usize> {
        let balance =
            |pair: &Vec<&i64>| iproduct!(2..5, 2..5).any(|(i, j)| pair[0] * i == pair[1] * j);
        (weights.len() <= 100).then(|| weights.iter().combinations(2).filter(balance).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
