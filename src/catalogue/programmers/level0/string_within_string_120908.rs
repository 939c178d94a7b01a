//! Look for the second string in the first. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    str1 = text 1..100 of "a-zA-Z0-9"
    str2 = text 1..100 of "a-zA-Z0-9"
"#;

const IGNORES_CASE: Mistake = Mistake::new(
    "ignores-case",
    "대문자와 소문자를 같은 문자로 보는",
    "take capitals and small letters for the same",
);

pub fn listing() -> Listing {
    Listing::programmers(120908, "문자열안에 문자열", solution)
        .level(0)
        .input(INPUT)
        .example(r#""ab6CDE443fgh22iJKlmn1o", "6CD""#, "1")
        .example(r#""ppprrrogrammers", "pppp""#, "2")
        .example(r#""AbcAbcA", "AAA""#, "2")
        .shape("piece", Scope::Aimed, piece)
        .shape("long-piece", Scope::Random, piece)
        .mistake(IGNORES_CASE, |str1: String, str2: String| {
            solution(str1.to_lowercase(), str2.to_lowercase())
        })
}

fn solution(str1: String, str2: String) -> i64 {
    if str1.contains(&str2) { 1 } else { 2 }
}

/// A piece of the first string, perhaps with one letter changed.
fn piece(rng: &mut Rng, size: Size) -> Json {
    let str1: Vec<char> =
        (0..size.count(rng, 1, 100)).map(|_| rng.pick(&['a', 'a', 'A', 'b', '1'])).collect();
    let start = rng.index(str1.len());
    let mut str2 = str1[start..=start + rng.index(str1.len() - start)].to_vec();
    if rng.chance(40) {
        let changed = rng.index(str2.len());
        str2[changed] = rng.pick(&['a', 'A', 'B']);
    }
    json!([String::from_iter(str1), String::from_iter(str2)])
}
