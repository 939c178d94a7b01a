//! Lower each letter. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181876, "소문자로 바꾸기", solution)
        .level(0)
        .input(r#"myString = text 1..100000 of "a-zA-Z""#)
        .example(r#""aBcDeFg""#, r#""abcdefg""#)
        .example(r#""aaa""#, r#""aaa""#)
}

fn solution(my_string: String) -> String {
    my_string.to_ascii_lowercase()
}
