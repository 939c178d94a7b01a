//! Step from k to n by k. O(n / k).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    n = 1..1000000
    k = 1..min(1000, n)
";

pub fn listing() -> Listing {
    Listing::programmers(181901, "배열 만들기 1", solution)
        .level(0)
        .input(INPUT)
        .example("10, 3", "[3,6,9]")
        .example("15, 5", "[5,10,15]")
}

fn solution(n: usize, k: usize) -> Vec<usize> {
    (k..=n).step_by(k).collect()
}
