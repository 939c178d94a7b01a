//! Divide by seven, rounding up. O(1).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120814, "피자 나눠 먹기 (1)", solution)
        .level(0)
        .input("n = 1..100")
        .example("7", "1")
        .example("1", "1")
        .example("15", "3")
}

fn solution(n: usize) -> usize {
    n.div_ceil(7)
}
