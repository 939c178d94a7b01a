//! Print a line of n stars m times. O(nm).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

pub fn listing() -> Listing {
    Listing::programmers_printing(12969, "직사각형 별찍기", solution)
        .level(1)
        .input("n = 1..1000, m = 1..1000")
        .example("5 3", "*****\n*****\n*****")
        .judge_is_lenient()
}

fn solution(input: &str) -> String {
    let sides: Vec<_> = input.split_whitespace().map(|side| number(side) as usize).collect();
    ("*".repeat(sides[0]) + "\n").repeat(sides[1])
}
