//! Print the word n times on one line. O(n).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = r#"str = text 1..10 of "!-~", n = 1..5"#;
// The page names no letters, so we keep to plain ones.
const GENERATED: &str = r#"str = text 1..10 of "a-zA-Z", n = 1..5"#;

pub fn listing() -> Listing {
    Listing::programmers_printing(181950, "문자열 반복해서 출력하기", solution)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example("string 5", "stringstringstringstringstring")
}

fn solution(input: &str) -> String {
    let words: Vec<&str> = input.split_whitespace().collect();
    words[0].repeat(number(words[1]) as usize) + "\n"
}
