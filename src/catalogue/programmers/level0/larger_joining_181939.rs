//! Join them both ways. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = "
    a = 1..9999
    b = 1..9999
";

pub fn listing() -> Listing {
    Listing::programmers(181939, "더 크게 합치기", solution)
        .level(0)
        .input(INPUT)
        .example("9, 91", "991")
        .example("89, 8", "898")
}

fn solution(a: i64, b: i64) -> i64 {
    number(&format!("{a}{b}")).max(number(&format!("{b}{a}")))
}
