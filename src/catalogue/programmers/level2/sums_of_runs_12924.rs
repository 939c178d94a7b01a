//! A run of k numbers is 1 + 2 + ... + k with the same amount added to each, so a length k works
//! when what is left of n divides by k. O(√n).

use serde_json::json;

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "n = 1..10000";

const ONE_WAY_SHORT: Mistake = Mistake::new(
    "one-way-short",
    "n 하나만 쓰는 방법 등을 빠뜨려 항상 하나 적게 세는",
    "always count one way too few, as when n by itself is left out",
);
const MISSES_TWO_NUMBERS: Mistake = Mistake::new(
    "misses-two-numbers",
    "7 + 8처럼 연속한 두 수의 합으로 나타내는 방법을 빠뜨리는",
    "miss the sum of just two numbers, such as 7 + 8",
);
const STARTS_AT_ZERO: Mistake = Mistake::new(
    "starts-at-zero",
    "1부터 시작하는 합을, 0부터 시작하는 합으로 한 번 더 세는",
    "count a sum that starts at 1 twice, as if it could start at 0 too",
);

pub fn listing() -> Listing {
    Listing::programmers(12924, "숫자의 표현", solution)
        .level(2)
        .input(INPUT)
        .example("15", "4")
        .time_limits(EFFICIENCY_TEST)
        .rejects_quadratic(10_000, |n| json!([n]))
        .mistake(ONE_WAY_SHORT, |n: i64| solution(n) - 1)
        .mistake(MISSES_TWO_NUMBERS, |n: i64| solution(n) - usize::from(n > 1 && n % 2 == 1))
        .mistake(STARTS_AT_ZERO, |n: i64| solution(n) + usize::from(is_sum_from_one(n)))
}

fn solution(n: i64) -> usize {
    let least_sum = |length: i64| length * (length + 1) / 2;
    let lengths = (1..=n).take_while(|&length| least_sum(length) <= n);
    lengths.filter(|&length| (n - least_sum(length)) % length == 0).count()
}

fn is_sum_from_one(n: i64) -> bool {
    let last = (2 * n).isqrt();
    last * (last + 1) / 2 == n
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn has_run_from(first: i64, n: i64) -> bool {
        let (mut sum, mut next) = (0, first);
        while sum < n {
            sum += next;
            next += 1;
        }
        sum == n
    }

    fn brute_force(n: i64) -> Option<usize> {
        Some((1..=n).filter(|&first| has_run_from(first, n)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
