//! Print the line that was read. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"str = text 1..1000000 of "!-~""#;
// The page names no letters, so we keep to plain ones.
const GENERATED: &str = r#"str = text 1..1000000 of "a-zA-Z0-9!""#;

pub fn listing() -> Listing {
    Listing::programmers_printing(181952, "문자열 출력하기", solution)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example("HelloWorld!", "HelloWorld!")
}

fn solution(input: &str) -> String {
    format!("{}\n", input.trim())
}
