//! Search the one string for the other. O(nm).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    str1 = text 1..20 of "a-z"
    str2 = text len(str1)..20 of "a-z"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181842, "부분 문자열", solution)
        .level(0)
        .input(INPUT)
        .example(r#""abc", "aabcc""#, "1")
        .example(r#""tbt", "tbbttb""#, "0")
        .shape("piece", Scope::Aimed, piece)
        .shape("long-piece", Scope::Random, piece)
}

fn solution(str1: String, str2: String) -> i64 {
    i64::from(str2.contains(&str1))
}

/// A piece of the string, sometimes shuffled.
fn piece(rng: &mut Rng, size: Size) -> Json {
    let whole: Vec<_> = (0..size.count(rng, 1, 20)).map(|_| rng.pick(&['a', 'b', 'c'])).collect();
    let start = rng.index(whole.len());
    let mut part = whole[start..=start + rng.index(whole.len() - start)].to_vec();
    if rng.chance(40) {
        rng.shuffle(&mut part);
    }
    json!([String::from_iter(part), String::from_iter(whole)])
}
