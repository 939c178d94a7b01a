//! One addition. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num1 = -50000..50000
    num2 = -50000..50000
";

pub fn listing() -> Listing {
    Listing::programmers(120802, "두 수의 합 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("2, 3", "5")
        .example("100, 2", "102")
        .other_names(&["두 수의 합"])
}

fn solution(num1: i64, num2: i64) -> i64 {
    num1 + num2
}
