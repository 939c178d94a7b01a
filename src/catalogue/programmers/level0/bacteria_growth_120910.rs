//! Double n, t times. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    n = 1..10
    t = 1..15
";

pub fn listing() -> Listing {
    Listing::programmers(120910, "세균 증식", solution)
        .level(0)
        .input(INPUT)
        .example("2, 10", "2048")
        .example("7, 15", "229376")
}

fn solution(n: i64, t: u32) -> i64 {
    n * 2_i64.pow(t)
}
