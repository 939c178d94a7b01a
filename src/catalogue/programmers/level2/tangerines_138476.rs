//! Fill the box with the most common sizes first. O(n log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    k = 1..100000
    tangerine = list k..100000 of 1..10^7
";

const LARGEST_SIZE: Mistake = Mistake::new(
    "largest-size",
    "크기가 10,000,000인 귤을 처리하지 못하는",
    "mishandle a tangerine of size 10,000,000",
);

pub fn listing() -> Listing {
    Listing::programmers(138476, "귤 고르기", solution)
        .level(2)
        .input(INPUT)
        .example("6, [1,3,2,5,4,5,2,3]", "3")
        .example("4, [1,3,2,5,4,5,2,3]", "2")
        .example("2, [1,1,1,1,2,2,2,3]", "1")
        .shape("uneven-piles", Scope::Random, uneven_piles)
        .shape("largest-uneven-piles", Scope::Large, uneven_piles)
        .judge_is_lenient()
        .mistake(SORTS_AS_TEXT, sorts_piles_as_text)
        .missed_case(LARGEST_SIZE, |_: usize, tangerine: Vec<usize>| {
            tangerine.contains(&10_000_000)
        })
}

fn solution(k: usize, tangerine: Vec<usize>) -> usize {
    piles_needed(k, tangerine.into_iter().counts().into_values().sorted().rev())
}

fn piles_needed(k: usize, piles: impl Iterator<Item = usize>) -> usize {
    let (mut boxed, mut needed) = (0, 0);
    for pile in piles {
        if boxed < k {
            boxed += pile;
            needed += 1;
        }
    }
    needed
}

fn sorts_piles_as_text(k: usize, tangerine: Vec<usize>) -> usize {
    let piles = tangerine.into_iter().counts().into_values();
    piles_needed(k, piles.sorted_by_key(usize::to_string).rev())
}

/// Some sizes are far more common than others.
fn uneven_piles(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 100_000);
    let sizes = rng.rolls(count as u32, 1..=10_000_000);
    let tangerine: Vec<_> =
        (0..count).map(|_| sizes[rng.magnitude(count as u32) as usize - 1]).collect();
    json!([1 + rng.index(count), tangerine])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::catalogue::proof::Proof;

    /// Tries every choice of k.
    fn brute_force(k: usize, tangerine: Vec<usize>) -> Option<usize> {
        let count = tangerine.len();
        if count > 10 {
            return None;
        }
        let sizes = |set: usize| {
            let chosen = (0..count).filter(|index| set >> index & 1 == 1);
            chosen.map(|index| tangerine[index]).collect::<HashSet<_>>().len()
        };
        (0..1_usize << count).filter(|set| set.count_ones() as usize == k).map(sizes).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
