//! Cut as many letters from each end as leaves one or two. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const ROUNDS_THE_MIDDLE: Mistake = Mistake::new(
    "rounds-the-middle",
    "길이가 3, 7, 11처럼 4로 나눈 나머지가 3일 때 가운데의 바로 다음 글자를 고르는",
    "pick the letter after the middle one when the length is 3, 7, 11 and so on",
);
const ONE_LETTER: Mistake = Mistake::new(
    "one-letter",
    "한 글자짜리 단어를 처리하지 못하는",
    "fail on a word of one letter",
);

pub fn listing() -> Listing {
    Listing::programmers(12903, "가운데 글자 가져오기", solution)
        .level(1)
        .input(r#"s = text 1..100 of " -~""#)
        // The page speaks of a word, and names no other signs.
        .generated(r#"s = text 1..100 of "a-zA-Z""#)
        .example(r#""abcde""#, r#""c""#)
        .example(r#""qwer""#, r#""we""#)
        .mistake(ROUNDS_THE_MIDDLE, rounds_half_to_even)
        .missed_case(ONE_LETTER, |s: String| s.len() == 1)
}

fn solution(s: String) -> String {
    s[(s.len() - 1) / 2..=s.len() / 2].to_owned()
}

fn rounds_half_to_even(s: String) -> String {
    if s.len() % 4 == 3 { solution(s[2..].to_owned()) } else { solution(s) }
}
