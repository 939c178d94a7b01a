//! One subtraction. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num1 = -50000..50000
    num2 = -50000..50000
";

pub fn listing() -> Listing {
    Listing::programmers(120803, "두 수의 차 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("2, 3", "-1")
        .example("100, 2", "98")
        .other_names(&["두 수의 차"])
}

fn solution(num1: i64, num2: i64) -> i64 {
    num1 - num2
}
