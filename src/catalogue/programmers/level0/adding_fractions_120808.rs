//! Add over the product of the denominators, and divide by the common divisor. O(log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::gcd;

const INPUT: &str = "
    numer1 = 1..999
    denom1 = 1..999
    numer2 = 1..999
    denom2 = 1..999
";

const NOT_REDUCED: Mistake = Mistake::new(
    "not-reduced",
    "더한 결과를 끝까지 약분하지 않는",
    "leave the sum short of its lowest terms",
);

pub fn listing() -> Listing {
    Listing::programmers(120808, "분수의 덧셈", solution)
        .level(0)
        .input(INPUT)
        .example("1, 2, 3, 4", "[5,4]")
        .example("9, 2, 1, 3", "[29,6]")
        .mistake(NOT_REDUCED, stops_at_the_common_denominator)
        .mistake(NOT_REDUCED, tries_each_factor_once)
}

fn solution(numer1: i64, denom1: i64, numer2: i64, denom2: i64) -> [i64; 2] {
    let (numer, denom) = (numer1 * denom2 + numer2 * denom1, denom1 * denom2);
    let divisor = gcd(numer, denom);
    [numer / divisor, denom / divisor]
}

fn stops_at_the_common_denominator(numer1: i64, denom1: i64, numer2: i64, denom2: i64) -> [i64; 2] {
    let denom = denom1 * denom2 / gcd(denom1, denom2);
    [numer1 * denom / denom1 + numer2 * denom / denom2, denom]
}

fn tries_each_factor_once(numer1: i64, denom1: i64, numer2: i64, denom2: i64) -> [i64; 2] {
    let (mut left, mut factor) = (gcd(numer1 * denom2 + numer2 * denom1, denom1 * denom2), 2);
    while factor <= left {
        if left % factor == 0 {
            left /= factor;
        }
        factor += 1;
    }
    solution(numer1, denom1, numer2, denom2).map(|part| part * left)
}
