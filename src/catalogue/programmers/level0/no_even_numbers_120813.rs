//! Count up from 1 in twos. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120813, "짝수는 싫어요", solution)
        .level(0)
        .input("n = 1..100")
        .example("10", "[1,3,5,7,9]")
        .example("15", "[1,3,5,7,9,11,13,15]")
}

fn solution(n: i64) -> Vec<i64> {
    (1..=n).step_by(2).collect()
}
