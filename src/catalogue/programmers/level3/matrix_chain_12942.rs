//! For each run of matrices, shortest first, try every place for its last product. O(n³).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Scope, Size};

const CHAINED: Promise = Promise {
    ko: "각 행렬의 열의 수는 다음 행렬의 행의 수와 같아야 합니다.",
    en: "Each matrix must have as many columns as the next has rows.",
};

const GREEDY_CHOICE: Mistake = Mistake::new(
    "greedy-choice",
    "매번 당장 유리해 보이는 두 행렬부터 곱하는",
    "always multiply the two matrices that look best at the moment",
);
const CAPPED_AT_A_BILLION: Mistake = Mistake::new(
    "capped-at-a-billion",
    "답이 10억을 넘을 수 없다고 보는",
    "assume that the answer is never above a billion",
);

pub fn listing() -> Listing {
    Listing::programmers(12942, "최적의 행렬 곱셈", solution)
        .level(3)
        .input("matrix_sizes = list 3..200 of [1..200, 1..200]")
        .validator(is_legal, CHAINED)
        .generator(|rng, size| chain(rng, size, 1))
        .shape("large-matrices", Scope::Large, |rng, size| chain(rng, size, 195))
        .example("[[5,3],[3,10],[10,6]]", "270")
        .time_limits(EFFICIENCY_TEST)
        .mistake(GREEDY_CHOICE, |sizes: Vec<[i64; 2]>| greedy(sizes, |sides| -sides[1]))
        .mistake(GREEDY_CHOICE, |sizes: Vec<[i64; 2]>| {
            greedy(sizes, |sides| sides.iter().product())
        })
        .shape("over-a-billion", Scope::Random, over_a_billion)
        .mistake(CAPPED_AT_A_BILLION.judge_accepts(), |sizes: Vec<[i64; 2]>| {
            solution(sizes).min(1_000_000_000)
        })
}

fn solution(sizes: Vec<[i64; 2]>) -> i64 {
    let count = sizes.len();
    let mut least = vec![vec![0; count]; count];
    for first in (0..count).rev() {
        for last in first + 1..count {
            let outer = sizes[first][0] * sizes[last][1];
            let cost =
                |cut: usize| least[first][cut] + least[cut + 1][last] + outer * sizes[cut][1];
            least[first][last] = (first..last).map(cost).min().unwrap_or_default();
        }
    }
    least[0][count - 1]
}

/// `key` ranks a product by its three sides.
fn greedy(sizes: Vec<[i64; 2]>, key: fn(&[i64]) -> i64) -> i64 {
    let mut sides = sizes.iter().map(|size| size[0]).collect_vec();
    sides.push(sizes[sizes.len() - 1][1]);
    let mut total = 0;
    while let Some(i) = sides.windows(3).map(key).position_min() {
        total += sides[i] * sides[i + 1] * sides[i + 2];
        sides.remove(i + 1);
    }
    total
}

fn is_legal(sizes: Vec<[i64; 2]>) -> bool {
    sizes.windows(2).all(|pair| pair[0][1] == pair[1][0])
}

fn chain(rng: &mut Rng, size: Size, least: u32) -> Json {
    let (count, most) = (size.count(rng, 3, 200), rng.pick(&[least + 5, 200]));
    json!([rng.rolls(count as u32 + 1, least..=most).windows(2).collect_vec()])
}

/// Only now and then, since such a chain is slow to solve.
fn over_a_billion(rng: &mut Rng, size: Size) -> Json {
    if rng.chance(90) {
        return chain(rng, size, 190);
    }
    json!([rng.rolls(132, 198..=200).windows(2).collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every pair of neighbours first.
    fn brute_force(sizes: Vec<[i64; 2]>) -> Option<i64> {
        if sizes.len() > 8 {
            return None;
        }
        let starting_with = |i: usize| {
            let ([rows, inner], [_, columns]) = (sizes[i], sizes[i + 1]);
            let rest = [&sizes[..i], &[[rows, columns]], &sizes[i + 2..]].concat();
            Some(rows * inner * columns + brute_force(rest)?)
        };
        (0..sizes.len() - 1).filter_map(starting_with).min().or(Some(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
