//! Read the ternary digits from the lowest, as if that were the highest. O(log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::digits;

const LAST_THREE_UNDIVIDED: Mistake = Mistake::new(
    "last-three-undivided",
    "3진법으로 바꾸다가 3이 남으면 그대로 한 자리로 쓰는",
    "keep a 3 that is left over as one ternary digit",
);
const TERNARY_IN_AN_INT: Mistake = Mistake::new(
    "ternary-in-an-int",
    "긴 3진법 표기를 10진수처럼 int 하나에 담는",
    "hold the long ternary form in one int, as if it were a decimal number",
);

pub fn listing() -> Listing {
    Listing::programmers(68935, "3진법 뒤집기", solution)
        .level(1)
        .input("n = 1..10^8")
        .example("45", "7")
        .example("125", "229")
        .mistake(LAST_THREE_UNDIVIDED, stops_at_three)
        .mistake(TERNARY_IN_AN_INT, goes_through_an_int)
}

fn solution(n: i64) -> i64 {
    value(digits(n, 3), 3)
}

/// The highest digit comes first.
fn value(digits: Vec<i64>, base: i64) -> i64 {
    digits.into_iter().fold(0, |sum, digit| sum * base + digit)
}

fn stops_at_three(n: i64) -> i64 {
    let digits = digits(n, 3);
    match &digits[..] {
        [lower @ .., 0, 1] => value([lower, &[3]].concat(), 3),
        _ => value(digits, 3),
    }
}

fn goes_through_an_int(n: i64) -> i64 {
    let held = value(digits(n, 3), 10) as i32;
    let mut digits = digits(held.max(0).into(), 10);
    digits.reverse();
    value(digits, 3)
}
