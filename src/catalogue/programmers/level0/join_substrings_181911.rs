//! Take each string's slice, and join them. O(letters).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

const INPUT: &str = r#"
    my_strings = list 1..100 of text 1..100 of " -~"
    parts = list len(my_strings) of [s = 0..99, s..99]
"#;
// The page names no letters, so we keep to those of its example.
const GENERATED: &str = r#"
    my_strings = list 1..100 of text 1..100 of "a-z"
    parts = list len(my_strings) of [s = 0..99, s..99]
"#;

const PROMISE: Promise = Promise {
    ko: "각 구간은 해당 문자열 안에 있어야 합니다.",
    en: "Each part must lie within its string.",
};

pub fn listing() -> Listing {
    Listing::programmers(181911, "부분 문자열 이어 붙여 문자열 만들기", solution)
        .level(0)
        .input(INPUT)
        .example(
            r#"["progressive","hamburger","hammer","ahocorasick"], [[0,4],[1,2],[3,5],[7,7]]"#,
            r#""programmers""#,
        )
        .generated(GENERATED)
        .validator(is_legal, PROMISE)
        .generator(strings_and_parts)
}

fn solution(my_strings: Vec<String>, parts: Vec<[usize; 2]>) -> String {
    my_strings.iter().zip(parts).map(|(string, [s, e])| &string[s..=e]).collect()
}

fn is_legal(my_strings: Vec<String>, parts: Vec<[usize; 2]>) -> bool {
    my_strings.iter().zip(parts).all(|(string, [_, e])| e < string.len())
}

fn strings_and_parts(rng: &mut Rng, size: Size) -> Json {
    let (mut my_strings, mut parts) = (Vec::new(), Vec::new());
    for _ in 0..size.count(rng, 1, 100) {
        let length = size.count(rng, 1, 100);
        my_strings
            .push((0..length).map(|_| char::from(b'a' + rng.index(26) as u8)).collect::<String>());
        let s = rng.index(length);
        parts.push([s, s + rng.index(length - s)]);
    }
    json!([my_strings, parts])
}
