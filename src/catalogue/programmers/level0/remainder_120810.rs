//! The remainder of a division. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num1 = 1..100
    num2 = 1..100
";

pub fn listing() -> Listing {
    Listing::programmers(120810, "나머지 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("3, 2", "1")
        .example("10, 5", "0")
}

fn solution(num1: i64, num2: i64) -> i64 {
    num1 % num2
}
