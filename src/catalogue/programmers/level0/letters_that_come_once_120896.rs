//! Go through the alphabet, and keep the letters that come once. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"s = text 1..999 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(120896, "한 번만 등장한 문자", solution)
        .level(0)
        .input(INPUT)
        .example(r#""abcabcadc""#, r#""d""#)
        .example(r#""abdc""#, r#""abcd""#)
        .example(r#""hello""#, r#""eho""#)
}

fn solution(s: String) -> String {
    ('a'..='z').filter(|&letter| s.matches(letter).count() == 1).collect()
}
