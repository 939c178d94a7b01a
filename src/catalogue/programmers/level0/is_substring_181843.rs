//! Look for the target in the string. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..100 of "a-z"
    target = text 1..100 of "a-z"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181843, "부분 문자열인지 확인하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""banana", "ana""#, "1")
        .example(r#""banana", "wxyz""#, "0")
        .shape("piece", Scope::Aimed, piece)
        .shape("long-piece", Scope::Random, piece)
}

fn solution(my_string: String, target: String) -> i64 {
    i64::from(my_string.contains(&target))
}

/// A piece of the string, perhaps with one letter changed.
fn piece(rng: &mut Rng, size: Size) -> Json {
    let letters: Vec<char> =
        (0..size.count(rng, 1, 100)).map(|_| rng.pick(&['a', 'a', 'b', 'n'])).collect();
    let start = rng.index(letters.len());
    let mut target = letters[start..=start + rng.index(letters.len() - start)].to_vec();
    if rng.chance(40) {
        let changed = rng.index(target.len());
        target[changed] = rng.pick(&['a', 'b']);
    }
    json!([String::from_iter(letters), String::from_iter(target)])
}
