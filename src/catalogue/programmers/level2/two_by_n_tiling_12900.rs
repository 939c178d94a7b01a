//! A floor ends in one upright tile or two flat ones, so the counts are the Fibonacci numbers.
//! O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};
use crate::catalogue::mistake::{LONG_OVERFLOW, LOST_DIGITS, OVERFLOW};

const MODULUS: i64 = 1_000_000_007;

const LAST_SUM_NOT_REDUCED: Mistake = Mistake::new(
    "last-sum-not-reduced",
    "나머지끼리 더한 값이 1,000,000,007 이상이어도 그대로 반환하는",
    "return a sum of remainders as it is, even if it is 1,000,000,007 or more",
);

pub fn listing() -> Listing {
    Listing::programmers(12900, "2 x n 타일링", solution)
        .level(2)
        .input("n = 1..60000")
        .example("4", "5")
        .time_limits(EFFICIENCY_TEST)
        .mistake(LONG_OVERFLOW, |n: usize| tilings(n, 1, i64::wrapping_add) % MODULUS)
        .mistake(OVERFLOW, |n: usize| i64::from(tilings(n, 1, i32::wrapping_add)) % MODULUS)
        .mistake(LOST_DIGITS, |n: usize| tilings(n, 1.0, |one, two| one + two) % MODULUS as f64)
        .mistake(LAST_SUM_NOT_REDUCED, |n: usize| {
            tilings(n, 1, |one, two| one % MODULUS + two % MODULUS)
        })
}

fn solution(n: usize) -> i64 {
    tilings(n, 1, |one, two| (one + two) % MODULUS)
}

fn tilings<Count: Copy>(n: usize, one: Count, add: fn(Count, Count) -> Count) -> Count {
    let (mut shorter, mut ways) = (one, one);
    for _ in 1..n {
        (shorter, ways) = (ways, add(shorter, ways));
    }
    ways
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Chooses which of the pieces are pairs of flat tiles.
    fn brute_force(n: u128) -> Option<u128> {
        let choose = |all: u128, some| (0..some).fold(1, |ways, i| ways * (all - i) / (i + 1));
        let ways = (0..=n / 2).map(|pairs| choose(n - pairs, pairs));
        (n <= 170).then(|| ways.sum::<u128>() % super::MODULUS as u128)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
