//! Print each letter on a line of its own. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers_printing(181945, "문자열 돌리기", solution)
        .level(0)
        .input(r#"str = text 1..10 of "!-~""#)
        .example("abcde", "a\nb\nc\nd\ne")
        // The page does not say which signs there are.
        .generated(r#"str = text 1..10 of "a-zA-Z""#)
}

fn solution(input: &str) -> String {
    input.trim().chars().flat_map(|letter| [letter, '\n']).collect()
}
