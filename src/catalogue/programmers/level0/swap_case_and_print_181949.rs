//! Change the case of each letter. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers_printing(181949, "대소문자 바꿔서 출력하기", solution)
        .level(0)
        .input(r#"str = text 1..20 of "a-zA-Z""#)
        .example("aBcDeFg", "AbCdEfG")
}

fn solution(input: &str) -> String {
    let swap = |letter: char| {
        if letter.is_ascii_uppercase() {
            letter.to_ascii_lowercase()
        } else {
            letter.to_ascii_uppercase()
        }
    };
    input.trim().chars().map(swap).collect::<String>() + "\n"
}
