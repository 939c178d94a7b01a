//! Add up the even numbers. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120831, "짝수의 합", solution)
        .level(0)
        .input("n = 1..1000")
        .example("10", "30")
        .example("4", "6")
}

fn solution(n: i64) -> i64 {
    (0..=n).step_by(2).sum()
}
