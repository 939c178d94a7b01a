//! Print the two numbers and their sum as an equation. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = "a = 1..100, b = 1..100";

pub fn listing() -> Listing {
    Listing::programmers_printing(181947, "덧셈식 출력하기", solution)
        .level(0)
        .input(INPUT)
        .example("4 5", "4 + 5 = 9")
}

fn solution(input: &str) -> String {
    let numbers: Vec<i64> = input.split_whitespace().map(number).collect();
    let (a, b) = (numbers[0], numbers[1]);
    format!("{a} + {b} = {}\n", a + b)
}
