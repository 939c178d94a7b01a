//! Pad the bits to a full tree: every 1 but the root must have a 1 for its parent. O(n × bits).

use std::cmp::Reverse;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "numbers = list 1..10000 of 1..10^15";

const NO_DUMMY_BRANCHES: Mistake = Mistake::new(
    "no-dummy-branches",
    "자식까지 모두 더미인 더미 노드가 있어도 표현할 수 없다고 보는",
    "refuse a dummy node above the leaves, even if all below it are dummies too",
);
const ONLY_THE_ROOT: Mistake = Mistake::new(
    "only-the-root",
    "루트가 더미 노드인지만 확인하는",
    "check only that the root is no dummy",
);

pub fn listing() -> Listing {
    Listing::programmers(150367, "표현 가능한 이진트리", solution)
        .level(3)
        .input(INPUT)
        .example("[7,42,5]", "[1,1,0]")
        .example("[63,111,95]", "[1,1,0]")
        .shape("trees", Scope::Aimed, trees)
        .shape("many-trees", Scope::Random, trees)
        .shape("largest-trees", Scope::Large, trees)
        .mistake(NO_DUMMY_BRANCHES, |numbers| {
            verdicts(numbers, |number| {
                (2..2 * root(number)).step_by(2).all(|place| has(number, place))
            })
        })
        .mistake(ONLY_THE_ROOT, |numbers| verdicts(numbers, |number| has(number, root(number))))
}

fn solution(numbers: Vec<u64>) -> Vec<u8> {
    verdicts(numbers, |number| {
        let root = root(number);
        (1..2 * root)
            .all(|place| place == root || !has(number, place) || has(number, parent(place)))
    })
}

fn verdicts(numbers: Vec<u64>, is_tree: fn(u64) -> bool) -> Vec<u8> {
    numbers.into_iter().map(|number| u8::from(is_tree(number))).collect()
}

/// Places count from 1, at the lowest bit.
fn has(number: u64, place: u32) -> bool {
    number >> (place - 1) & 1 == 1
}

fn root(number: u64) -> u32 {
    1 << (number.ilog2() + 1).ilog2()
}

fn parent(place: u32) -> u32 {
    let lowest_bit = 1 << place.trailing_zeros();
    (place - lowest_bit) | (2 * lowest_bit)
}

/// Real trees, some with one bit changed. A large number is hardly ever one by chance.
fn trees(rng: &mut Rng, size: Size) -> Json {
    let mut numbers = Vec::new();
    for _ in 0..size.count(rng, 1, 10000) {
        let (height, kept) = (rng.roll(1..=5), rng.pick(&[50, 80, 95]));
        let root = 1 << height;
        let mut number = 1_u64 << (root - 1);
        // Parents come before their children. Nothing above place 48 keeps within the limit.
        for place in (1..49.min(2 * root))
            .sorted_by_key(|place: &u32| Reverse(place.trailing_zeros()))
            .skip(1)
        {
            if has(number, parent(place)) && rng.chance(kept) {
                number |= 1 << (place - 1);
            }
        }
        if rng.chance(35) {
            number ^= 1 << rng.roll(0..=48.min(2 * root - 2));
        }
        numbers.push(number.max(1));
    }
    json!([numbers])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn is_tree(bits: &str) -> bool {
        let (left, rest) = bits.split_at(bits.len() / 2);
        !bits.contains('1') || rest.starts_with('1') && is_tree(left) && is_tree(&rest[1..])
    }

    /// Tries the text of the number in each size of tree.
    fn brute_force(numbers: Vec<u64>) -> Option<Vec<u8>> {
        let fits = |number: u64, width: usize| {
            let bits = format!("{number:0width$b}");
            bits.len() == width && is_tree(&bits)
        };
        Some(
            numbers
                .into_iter()
                .map(|number| {
                    u8::from([1, 3, 7, 15, 31, 63].into_iter().any(|width| fits(number, width)))
                })
                .collect(),
        )
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
