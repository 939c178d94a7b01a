//! Print the number with its parity. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = "n = 1..1000";

pub fn listing() -> Listing {
    Listing::programmers_printing(181944, "홀짝 구분하기", solution)
        .level(0)
        .input(INPUT)
        .example("100", "100 is even")
        .example("1", "1 is odd")
}

fn solution(input: &str) -> String {
    let n = number(input.trim());
    format!("{n} is {}\n", if n % 2 == 0 { "even" } else { "odd" })
}
