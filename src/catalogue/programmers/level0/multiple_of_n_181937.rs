//! One remainder. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num = 2..100
    n = 2..9
";

pub fn listing() -> Listing {
    Listing::programmers(181937, "n의 배수", solution)
        .level(0)
        .input(INPUT)
        .example("98, 2", "1")
        .example("34, 3", "0")
}

fn solution(num: i64, n: i64) -> i64 {
    i64::from(num % n == 0)
}
