//! Parse the text, with its sign if it has one. O(1).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::number;

const INPUT: &str = r#"s = ("{1..99999}" | "-{text 1..4 of "0-9"}" | "+{text 1..4 of "0-9"}")"#;
// The page does not say whether a zero may follow the sign.
const GENERATED: &str = r#"s = ("{1..99999}" | "-{1..9999}" | "+{1..9999}")"#;

const PLUS_SIGN: Mistake = Mistake::new(
    "plus-sign",
    "맨 앞에 + 부호가 붙은 경우를 처리하지 못하는",
    "mishandle a number that starts with a plus sign",
);

pub fn listing() -> Listing {
    Listing::programmers(12925, "문자열을 정수로 바꾸기", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""1234""#, "1234")
        .example(r#""-1234""#, "-1234")
        .missed_case(PLUS_SIGN, |s: String| s.starts_with('+'))
}

fn solution(s: String) -> i64 {
    number(&s)
}
