//! Step down from n by twos. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181935, "홀짝에 따라 다른 값 반환하기", solution)
        .level(0)
        .input("n = 1..100")
        .example("7", "16")
        .example("10", "220")
}

fn solution(n: i64) -> i64 {
    let terms = (1..=n).rev().step_by(2);
    if n % 2 == 1 { terms.sum() } else { terms.map(|term| term * term).sum() }
}
