//! Binary search for the number of crossings that wears out k stones in a row. O(n log(height)).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    stones = list 1..200000 of 1..200000000
    k = 1..len(stones)
";

const LAST_STONES_UNCHECKED: Mistake = Mistake::new(
    "last-stones-unchecked",
    "맨 끝의 디딤돌 k개가 모두 0이 되는 경우를 놓치는",
    "miss the case in which the last k stones all wear out",
);
const JUMPS_TOO_FAR: Mistake = Mistake::new(
    "jumps-too-far",
    "0인 디딤돌이 k개 이어져도 건너뛸 수 있다고 보는",
    "let a friend jump over k worn stones in a row",
);
const HIGHEST_STONE: Mistake = Mistake::new(
    "highest-stone",
    "답이 디딤돌의 가장 큰 숫자와 같은 경우를 처리하지 못하는",
    "fail when the answer is the highest number on any stone",
);

pub fn listing() -> Listing {
    Listing::programmers(64062, "징검다리 건너기", solution)
        .level(3)
        .input(INPUT)
        .example("[2,4,5,3,2,1,4,2,5,1], 3", "3")
        .shape("largest-slope", Scope::Large, slope)
        // The binary search takes Python a second or two.
        .time_limits(TimeLimits::seconds(1, 3, 5))
        .mistake(LAST_STONES_UNCHECKED, |stones: Vec<i64>, k: usize| {
            crossings(&stones[..k.max(stones.len() - 1)], k)
        })
        .mistake(JUMPS_TOO_FAR, |stones: Vec<i64>, k: usize| solution(stones, k + 1))
        .mistake(HIGHEST_STONE.judge_accepts(), stays_below_the_highest)
}

fn solution(stones: Vec<i64>, k: usize) -> i64 {
    crossings(&stones, k)
}

fn crossings(stones: &[i64], k: usize) -> i64 {
    let highest = stones.iter().copied().max().unwrap_or(1);
    least_enough(1, highest, |friends| {
        stones.split(|&stone| stone > friends).any(|worn| worn.len() >= k)
    })
}

fn stays_below_the_highest(stones: Vec<i64>, k: usize) -> i64 {
    let highest = stones.iter().copied().max().unwrap_or(1);
    solution(stones, k).min(highest - 1).max(1)
}

/// The highest stone leaves a wide window at every step.
fn slope(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 200_000);
    let stones: Vec<_> = (1..=count).rev().map(|place| place * 1000).collect();
    json!([stones, count / 2])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(stones: Vec<i64>, k: usize) -> Option<i64> {
        stones.windows(k).filter_map(|window| window.iter().copied().max()).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
