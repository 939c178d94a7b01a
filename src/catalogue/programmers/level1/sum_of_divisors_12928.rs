//! Try every number up to n. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const ROOT_TWICE: Mistake = Mistake::new(
    "root-twice",
    "n이 제곱수일 때 제곱근을 두 번 더하는",
    "add the square root twice when n is a square",
);
const ROOT_LEFT_OUT: Mistake = Mistake::new(
    "root-left-out",
    "n이 제곱수일 때 제곱근을 더하지 않는",
    "leave out the square root when n is a square",
);
const N_LEFT_OUT: Mistake =
    Mistake::new("n-left-out", "n 자신을 약수로 더하지 않는", "leave n itself out of its divisors");

pub fn listing() -> Listing {
    Listing::programmers(12928, "약수의 합", solution)
        .level(1)
        .input("n = 0..3000")
        .example("12", "28")
        .example("5", "6")
        .mistake(ROOT_TWICE, |n: i64| solution(n) + exact_root(n))
        .mistake(ROOT_LEFT_OUT, |n: i64| solution(n) - exact_root(n))
        .mistake(N_LEFT_OUT, |n: i64| solution(n) - n)
}

fn solution(n: i64) -> i64 {
    (1..=n).filter(|divisor| n % divisor == 0).sum()
}

/// Zero for a number that is not a square.
fn exact_root(n: i64) -> i64 {
    let root = n.isqrt();
    if root * root == n { root } else { 0 }
}
