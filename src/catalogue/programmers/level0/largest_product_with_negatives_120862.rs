//! Try every pair. O(n²).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "numbers = list 2..100 of -10000..10000";

const NEVER_NEGATIVE: Mistake = Mistake::new(
    "never-negative",
    "곱의 최댓값이 음수일 때 0을 반환하는",
    "return 0 when the largest product is negative",
);
const TWO_LARGEST_ONLY: Mistake = Mistake::new(
    "two-largest-only",
    "음수 두 개의 곱이 가장 클 수 있다는 것을 놓치는",
    "overlook that two negative numbers may give the largest product",
);

pub fn listing() -> Listing {
    Listing::programmers(120862, "최댓값 만들기 (2)", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,-3,4,-5]", "15")
        .example("[0,-31,24,10,1,9]", "240")
        .example("[10,20,30,5,5,20,5]", "600")
        .mistake(NEVER_NEGATIVE, |numbers: Vec<i64>| solution(numbers).max(0))
        .mistake(TWO_LARGEST_ONLY, takes_the_two_largest)
}

fn solution(numbers: Vec<i64>) -> i64 {
    numbers.iter().array_combinations().map(|[one, other]| one * other).fold(i64::MIN, i64::max)
}

fn takes_the_two_largest(numbers: Vec<i64>) -> i64 {
    numbers.iter().sorted().rev().take(2).product()
}
