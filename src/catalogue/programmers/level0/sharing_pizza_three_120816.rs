//! Divide, and round up. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    slice = 2..10
    n = 1..100
";

pub fn listing() -> Listing {
    Listing::programmers(120816, "피자 나눠 먹기 (3)", solution)
        .level(0)
        .input(INPUT)
        .example("7, 10", "2")
        .example("4, 12", "3")
}

fn solution(slice: u32, n: u32) -> u32 {
    n.div_ceil(slice)
}
