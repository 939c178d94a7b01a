//! Count the digits that are 3, 6 or 9. O(digits).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::digits;

const INPUT: &str = "order = 1..10^6";

const CLAPS_FOR_ZERO: Mistake =
    Mistake::new("claps-for-zero", "숫자 0에도 박수를 치는", "clap for the digit 0 too");

pub fn listing() -> Listing {
    Listing::programmers(120891, "369게임", solution)
        .level(0)
        .input(INPUT)
        .example("3", "1")
        .example("29423", "2")
        .mistake(CLAPS_FOR_ZERO, claps_for_zero)
}

fn solution(order: i64) -> usize {
    digits(order, 10).into_iter().filter(|digit| [3, 6, 9].contains(digit)).count()
}

fn claps_for_zero(order: i64) -> usize {
    digits(order, 10).into_iter().filter(|digit| digit % 3 == 0).count()
}
