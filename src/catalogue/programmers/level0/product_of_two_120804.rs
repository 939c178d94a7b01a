//! One multiplication. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num1 = 0..100
    num2 = 0..100
";

pub fn listing() -> Listing {
    Listing::programmers(120804, "두 수의 곱 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("3, 4", "12")
        .example("27, 19", "513")
        .other_names(&["두 수의 곱"])
}

fn solution(num1: i64, num2: i64) -> i64 {
    num1 * num2
}
