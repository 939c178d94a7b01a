//! A run of k numbers is 1 + 2 + ... + k with the same amount added to each, so a length k works
//! when what is left of n divides by k. O(√n).

use serde_json::json;

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing};

const INPUT: &str = "n = 1..10000";

pub fn listing() -> Listing {
    Listing::programmers(12924, "숫자의 표현", solution)
        .level(2)
        .input(INPUT)
        .example("15", "4")
        .time_limits(EFFICIENCY_TEST)
        .rejects_quadratic(10_000, |n| json!([n]))
}

fn solution(n: i64) -> usize {
    let least_sum = |length: i64| length * (length + 1) / 2;
    let lengths = (1..=n).take_while(|&length| least_sum(length) <= n);
    lengths.filter(|&length| (n - least_sum(length)) % length == 0).count()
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
