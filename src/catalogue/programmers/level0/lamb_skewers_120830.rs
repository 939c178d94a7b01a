//! Pay for the skewers, and for the drinks that are not free. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    n = 1..999
    k = n/10..999
";

pub fn listing() -> Listing {
    Listing::programmers(120830, "양꼬치", solution)
        .level(0)
        .input(INPUT)
        .example("10, 3", "124000")
        .example("64, 6", "768000")
}

fn solution(n: i64, k: i64) -> i64 {
    12000 * n + 2000 * (k - n / 10)
}
