//! Add up the digits, each by itself. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const NO_DIGITS: Mistake = Mistake::new(
    "no-digits",
    "숫자가 하나도 없는 문자열을 처리하지 못하는",
    "fail on a string with no digits",
);

pub fn listing() -> Listing {
    Listing::programmers(120851, "숨어있는 숫자의 덧셈 (1)", solution)
        .level(0)
        .input(r#"my_string = text 1..1000 of "a-zA-Z1-9""#)
        .example(r#""aAb1B2cC34oOp""#, "10")
        .example(r#""1a2b3c4d123""#, "16")
        .missed_case(NO_DIGITS, |my_string: String| solution(my_string) == 0)
}

fn solution(my_string: String) -> u32 {
    my_string.chars().filter_map(|sign| sign.to_digit(10)).sum()
}
