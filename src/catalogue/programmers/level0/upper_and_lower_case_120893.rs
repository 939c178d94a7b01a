//! Swap the case of each letter. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"my_string = text 1..1000 of "a-zA-Z""#;

pub fn listing() -> Listing {
    Listing::programmers(120893, "대문자와 소문자", solution)
        .level(0)
        .input(INPUT)
        .example(r#""cccCCC""#, r#""CCCccc""#)
        .example(r#""abCdEfghIJ""#, r#""ABcDeFGHij""#)
}

fn solution(my_string: String) -> String {
    let swap = |letter: char| {
        if letter.is_ascii_lowercase() {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        }
    };
    my_string.chars().map(swap).collect()
}
