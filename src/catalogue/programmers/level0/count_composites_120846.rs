//! A number above 1 that is not prime is composite. O(n √n).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::is_prime;

const INPUT: &str = "n = 1..100";

pub fn listing() -> Listing {
    Listing::programmers(120846, "합성수 찾기", solution)
        .level(0)
        .input(INPUT)
        .example("10", "5")
        .example("15", "8")
}

fn solution(n: i64) -> usize {
    (2..=n).filter(|&number| !is_prime(number)).count()
}
