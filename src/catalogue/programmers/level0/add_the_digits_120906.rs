//! Add up the decimal digits. O(log n).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::digits;

pub fn listing() -> Listing {
    Listing::programmers(120906, "자릿수 더하기", solution)
        .level(0)
        .input("n = 0..1000000")
        .example("1234", "10")
        .example("930211", "16")
}

fn solution(n: i64) -> i64 {
    digits(n, 10).iter().sum()
}
