//! Print the two words with nothing between them. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"str1 = text 1..10 of "!-~", str2 = text 1..10 of "!-~""#;
// The page names no letters, so we keep to those of its examples.
const GENERATED: &str = r#"str1 = text 1..10 of "a-zA-Z!", str2 = text 1..10 of "a-zA-Z!""#;

pub fn listing() -> Listing {
    Listing::programmers_printing(181946, "문자열 붙여서 출력하기", solution)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example("apple pen", "applepen")
        .example("Hello World!", "HelloWorld!")
}

fn solution(input: &str) -> String {
    input.split_whitespace().collect::<String>() + "\n"
}
