//! Print each number on a line with its name. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = "a = -100000..100000, b = -100000..100000";

pub fn listing() -> Listing {
    Listing::programmers_printing(181951, "a와 b 출력하기", solution)
        .level(0)
        .input(INPUT)
        .example("4 5", "a = 4\nb = 5")
}

fn solution(input: &str) -> String {
    let numbers: Vec<i64> = input.split_whitespace().map(number).collect();
    format!("a = {}\nb = {}\n", numbers[0], numbers[1])
}
