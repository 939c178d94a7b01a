//! Join the strings that do not contain ex. O(letters).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    str_list = list 2..10 of text 1..10 of " -~"
    ex = text 1..5 of " -~"
"#;
// The page names no letters, so we keep to those of its examples.
const GENERATED: &str = r#"
    str_list = list 2..10 of text 1..10 of "a-z"
    ex = text 1..5 of "a-z"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181841, "꼬리 문자열", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["abc","def","ghi"], "ef""#, r#""abcghi""#)
        .example(r#"["abc","bbc","cbc"], "c""#, r#""""#)
        .generated(GENERATED)
        .shape("two-letters", Scope::Aimed, two_letters)
}

fn solution(words: Vec<String>, ex: String) -> String {
    words.into_iter().filter(|word| !word.contains(&ex)).collect()
}

fn two_letters(rng: &mut Rng, size: Size) -> Json {
    let word =
        |rng: &mut Rng, most| (0..rng.roll(1..=most)).map(|_| rng.pick(&['a', 'b'])).collect();
    let words: Vec<String> = (0..size.count(rng, 2, 10)).map(|_| word(rng, 10)).collect();
    json!([words, word(rng, 5)])
}
