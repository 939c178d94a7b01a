//! Line i has i stars. O(n²).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = "n = 1..10";

pub fn listing() -> Listing {
    Listing::programmers_printing(120823, "직각삼각형 출력하기", solution)
        .level(0)
        .input(INPUT)
        .example("3", "*\n**\n***")
}

fn solution(input: &str) -> String {
    (1..=number(input.trim()) as usize).map(|stars| "*".repeat(stars) + "\n").collect()
}
