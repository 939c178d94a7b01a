//! Try every three numbers, and test their sum by division. O(n³ √sum).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::is_prime;

const SAME_SUM_ONCE: Mistake = Mistake::new(
    "same-sum-once",
    "고른 수가 달라도 합이 같으면 한 번만 세는",
    "count different choices once if they have the same sum",
);
const SQUARES_AS_PRIMES: Mistake = Mistake::new(
    "squares-as-primes",
    "9나 25 같은 소수의 제곱도 소수로 보는",
    "take the square of a prime, such as 9 or 25, for a prime",
);
const SMALL_DIVISORS_ONLY: Mistake = Mistake::new(
    "small-divisors-only",
    "한 자리 수 몇 개로만 나누어 보고 소수라고 판단하는",
    "call a sum prime after trying only a few one-digit divisors",
);

pub fn listing() -> Listing {
    Listing::programmers(12977, "소수 만들기", solution)
        .level(1)
        .input("nums = distinct list 3..50 of 1..1000")
        .example("[1,2,3,4]", "1")
        .example("[1,2,7,6,4]", "4")
        .mistake(SAME_SUM_ONCE, counts_each_sum_once)
        .mistake(SQUARES_AS_PRIMES, stops_before_the_root)
        .mistake(SMALL_DIVISORS_ONLY, tries_small_divisors)
}

fn solution(nums: Vec<i64>) -> usize {
    sums(nums).filter(|&sum| is_prime(sum)).count()
}

fn sums(nums: Vec<i64>) -> impl Iterator<Item = i64> {
    nums.into_iter().array_combinations().map(|[first, second, third]| first + second + third)
}

fn counts_each_sum_once(nums: Vec<i64>) -> usize {
    sums(nums).unique().filter(|&sum| is_prime(sum)).count()
}

fn stops_before_the_root(nums: Vec<i64>) -> usize {
    sums(nums).filter(|&sum| (2..=(sum - 1).isqrt()).all(|divisor| sum % divisor != 0)).count()
}

fn tries_small_divisors(nums: Vec<i64>) -> usize {
    sums(nums).filter(|&sum| (2..sum.min(10)).all(|divisor| sum % divisor != 0)).count()
}
