//! The third side lies strictly between the difference and the sum. O(1).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120868, "삼각형의 완성조건 (2)", solution)
        .level(0)
        .input("sides = list 2 of 1..1000")
        .example("[1,2]", "1")
        .example("[3,6]", "5")
        .example("[11,7]", "13")
}

fn solution([one, other]: [i64; 2]) -> i64 {
    2 * one.min(other) - 1
}
