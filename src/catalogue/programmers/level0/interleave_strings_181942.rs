//! Take a letter from each string in turn. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    str1 = text 1..10 of "a-z"
    str2 = text len(str1) of "a-z"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181942, "문자열 섞기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""aaaaa", "bbbbb""#, r#""ababababab""#)
}

fn solution(str1: String, str2: String) -> String {
    str1.chars().zip(str2.chars()).flat_map(|(one, other)| [one, other]).collect()
}
