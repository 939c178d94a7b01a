//! Count divisors with a sieve: each number adds one to all its multiples. O(n log n).

use std::sync::LazyLock;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    number = 1..100000
    limit = 2..100
    power = 1..limit
";

const REPLACES_AT_LIMIT: Mistake = Mistake::new(
    "replaces-at-limit",
    "공격력이 제한수치와 같은 무기도 제한을 넘은 것으로 보는",
    "treat a weapon that is exactly at the limit as over it",
);
const CAPS_AT_LIMIT: Mistake = Mistake::new(
    "caps-at-limit",
    "제한수치를 넘는 무기의 공격력을 power가 아닌 다른 값으로 바꾸는",
    "give a weapon over the limit some other strength than power",
);
const MISCOUNTS_SQUARES: Mistake = Mistake::new(
    "miscounts-squares",
    "제곱수의 약수의 개수를 잘못 세는",
    "miscount the divisors of a square number",
);

static DIVISOR_COUNTS: LazyLock<Vec<i64>> = LazyLock::new(|| divisor_counts(100_000));

pub fn listing() -> Listing {
    Listing::programmers(136798, "기사단원의 무기", solution)
        .level(1)
        .input(INPUT)
        .example("5, 3, 2", "10")
        .example("10, 3, 2", "21")
        .mistake(REPLACES_AT_LIMIT, |number: usize, limit: i64, power: i64| {
            solution(number, limit - 1, power)
        })
        .mistake(CAPS_AT_LIMIT, |number: usize, limit: i64, _: i64| solution(number, limit, limit))
        .mistake(CAPS_AT_LIMIT, |number: usize, limit: i64, _: i64| {
            solution(number, limit, limit - 1)
        })
        .mistake(MISCOUNTS_SQUARES, |number: usize, limit: i64, power: i64| {
            iron(&miscounted(number, 1), limit, power)
        })
        .mistake(MISCOUNTS_SQUARES, |number: usize, limit: i64, power: i64| {
            iron(&miscounted(number, -1), limit, power)
        })
}

fn solution(number: usize, limit: i64, power: i64) -> i64 {
    iron(&DIVISOR_COUNTS[..number], limit, power)
}

/// Of the numbers from 1 on.
fn divisor_counts(number: usize) -> Vec<i64> {
    let mut counts = vec![0; number];
    for divisor in 1..=number {
        for multiple in (divisor..=number).step_by(divisor) {
            counts[multiple - 1] += 1;
        }
    }
    counts
}

fn iron(counts: &[i64], limit: i64, power: i64) -> i64 {
    counts.iter().map(|&count| if count > limit { power } else { count }).sum()
}

/// A square's root is counted twice, or not at all.
fn miscounted(number: usize, error: i64) -> Vec<i64> {
    let mut counts = DIVISOR_COUNTS[..number].to_vec();
    for root in 1..=number.isqrt() {
        counts[root * root - 1] += error;
    }
    counts
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(number: i64, limit: i64, power: i64) -> Option<i64> {
        let strength = |knight: i64| {
            let count = (1..=knight).filter(|divisor| knight % divisor == 0).count() as i64;
            if count <= limit { count } else { power }
        };
        (number <= 500).then(|| (1..=number).map(strength).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
