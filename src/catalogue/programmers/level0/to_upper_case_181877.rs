//! Raise each letter. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"myString = text 1..100000 of "a-zA-Z""#;

pub fn listing() -> Listing {
    Listing::programmers(181877, "대문자로 바꾸기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""aBcDeFg""#, r#""ABCDEFG""#)
        .example(r#""AAA""#, r#""AAA""#)
}

fn solution(my_string: String) -> String {
    my_string.to_uppercase()
}
