//! Count the people of each weight, and look up the three weights that balance each. O(n).

use itertools::Itertools;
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
const ONE_METRE_SEAT: Mistake = Mistake::new(
    "one-metre-seat",
    "1m 거리에도 좌석이 있는 것처럼 몸무게가 1:3이나 1:4인 두 사람도 짝꿍으로 세는",
    "pair weights of 1:3 or 1:4 too, as if there were a seat at 1 m",
);
const EQUAL_PAIRS_REPEATED: Mistake = Mistake::new(
    "equal-pairs-repeated",
    "몸무게가 같은 한 쌍을 여러 번 세는",
    "count a pair of equal weights more than once",
);
const MERGES_EQUAL_WEIGHTS: Mistake = Mistake::new(
    "merges-equal-weights",
    "몸무게가 같은 사람이 여럿일 때 그들이 이루는 쌍을 다 세지 않는",
    "leave out some of the pairs when several people have the same weight",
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
        .shape("multiples", Scope::Aimed, multiples)
        .mistake(ONE_METRE_SEAT, adds_a_seat)
        .mistake(EQUAL_PAIRS_REPEATED, |weights: Vec<usize>| {
            equal_pairs(&weights) + solution(weights)
        })
        .mistake(EQUAL_PAIRS_REPEATED, |weights: Vec<usize>| {
            2 * equal_pairs(&weights) + solution(weights)
        })
        .mistake(MERGES_EQUAL_WEIGHTS, |weights: Vec<usize>| solution(distinct(&weights)))
        .mistake(MERGES_EQUAL_WEIGHTS, |weights: Vec<usize>| {
            let repeats = weights.len() - distinct(&weights).len();
            solution(distinct(&weights)) + repeats
        })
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

fn multiples(rng: &mut Rng, size: Size) -> Json {
    let unit = rng.roll(100..=250);
    let weights: Vec<_> = (0..size.count(rng, 2, 30)).map(|_| unit * rng.roll(1..=4)).collect();
    json!([weights])
}

fn adds_a_seat(weights: Vec<usize>) -> usize {
    let counts = weights.iter().counts();
    let count_of = |weight: usize| counts.get(&weight).copied().unwrap_or(0);
    let extra: usize =
        weights.iter().map(|weight| count_of(3 * weight) + count_of(4 * weight)).sum();
    solution(weights) + extra
}

fn equal_pairs(weights: &[usize]) -> usize {
    pairs(weights.to_vec(), |_, _, _| None)
}

fn distinct(weights: &[usize]) -> Vec<usize> {
    weights.iter().copied().unique().collect()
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
