//! An odd width has no tiling; for even ones, f(n) = 4 f(n - 2) - f(n - 4). O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "n = 1..5000";
const MODULUS: i64 = 1_000_000_007;

const ODD_WIDTH: Mistake = Mistake::new(
    "odd-width",
    "바닥을 채울 수 없는 홀수 n을 처리하지 못하는",
    "miss the case of an odd width, which cannot be tiled",
);
const NEGATIVE_REMAINDER: Mistake = Mistake::new(
    "negative-remainder",
    "뺄셈 뒤의 나머지가 음수가 되는 것을 그대로 두는",
    "let a remainder turn negative after a subtraction",
);

pub fn listing() -> Listing {
    Listing::programmers(12902, "3 x n 타일링", solution)
        .level(2)
        .input(INPUT)
        .example("4", "11")
        .time_limits(EFFICIENCY_TEST)
        .missed_case(ODD_WIDTH.judge_accepts(), |n: i64| n % 2 == 1)
        .mistake(NEGATIVE_REMAINDER, |n| tilings(n, |ways| ways % MODULUS))
}

fn solution(n: i64) -> i64 {
    tilings(n, |ways| ways.rem_euclid(MODULUS))
}

fn tilings(n: i64, reduce: fn(i64) -> i64) -> i64 {
    if n % 2 == 1 {
        return 0;
    }
    let (mut before, mut ways) = (1, 3);
    for _ in 1..n / 2 {
        (before, ways) = (ways, reduce(4 * ways - before));
    }
    ways
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Cell by cell, keeping which of the next three cells are covered already.
    fn brute_force(n: usize) -> Option<i64> {
        let mut ways = [1, 0, 0, 0, 0, 0, 0, 0];
        for cell in 0..3 * n {
            let mut next = [0; 8];
            for (covered, count) in ways.into_iter().enumerate() {
                if covered & 1 == 1 {
                    next[covered >> 1] += count;
                    continue;
                }
                next[covered >> 1 | 4] += count;
                if cell % 3 < 2 && covered & 2 == 0 {
                    next[covered >> 1 | 1] += count;
                }
            }
            ways = next.map(|count| count % super::MODULUS);
        }
        Some(ways[0])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
