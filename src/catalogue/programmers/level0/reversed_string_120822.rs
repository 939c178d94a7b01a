//! The letters from last to first. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"my_string = text 1..1000 of " -~""#;
pub fn listing() -> Listing {
    Listing::programmers(120822, "뒤집힌 문자열", solution)
        .level(0)
        .other_names(&["문자열 뒤집기"])
        .input(INPUT)
        // The page names no letters, so we keep to plain ones.
        .generated(r#"my_string = text 1..1000 of "a-zA-Z""#)
        .example(r#""jaron""#, r#""noraj""#)
        .example(r#""bread""#, r#""daerb""#)
}

fn solution(my_string: String) -> String {
    my_string.chars().rev().collect()
}
