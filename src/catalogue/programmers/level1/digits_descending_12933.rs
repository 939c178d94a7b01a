//! Sort the digits, and read them from the largest. O(log n log log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::{digits, number};

const DROPS_ZEROS: Mistake =
    Mistake::new("drops-zeros", "자릿수 가운데 0을 빠뜨리는", "leave out the digits that are 0");

pub fn listing() -> Listing {
    Listing::programmers(12933, "정수 내림차순으로 배치하기", solution)
        .level(1)
        .input("n = 1..8000000000")
        .example("118372", "873211")
        .mistake(DROPS_ZEROS, |n: i64| solution(number(&n.to_string().replace('0', ""))))
}

fn solution(n: i64) -> i64 {
    let mut digits = digits(n, 10);
    digits.sort_unstable();
    digits.iter().rev().fold(0, |value, digit| value * 10 + digit)
}
