//! Lower both strings, and search. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    myString = text 1..100000 of "a-zA-Z"
    pat = text 1..300 of "a-zA-Z"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181878, "원하는 문자열 찾기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""AbCdEfG", "aBc""#, "1")
        .example(r#""aaAA", "aaaaa""#, "0")
        .shape("piece", Scope::Aimed, piece)
        .shape("random-piece", Scope::Random, piece)
        .shape("largest-piece", Scope::Large, piece)
}

fn solution(my_string: String, pat: String) -> u8 {
    my_string.to_lowercase().contains(&pat.to_lowercase()).into()
}

/// The pattern is a piece of the string in other cases, at times with one letter more.
fn piece(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 100_000);
    let letters = rng.pick(&["abAB", "amzAMZ"]).as_bytes();
    let text: String = (0..length).map(|_| char::from(rng.pick(letters))).collect();
    let start = rng.index(length);
    let mut pat = String::new();
    for letter in text[start..].chars().take(1 + rng.index(length.min(299))) {
        pat.push(if rng.chance(50) {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        });
    }
    if rng.chance(30) {
        pat.push('a');
    }
    json!([text, pat])
}
