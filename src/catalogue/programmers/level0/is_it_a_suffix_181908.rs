//! Compare the end of the string. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..100 of "a-z"
    is_suffix = text 1..100 of "a-z"
"#;

const FOUND_ANYWHERE: Mistake = Mistake::new(
    "found-anywhere",
    "문자열의 중간에 있어도 접미사로 보는",
    "take a piece from anywhere in the string for a suffix",
);
const MISSES_THE_WHOLE: Mistake = Mistake::new(
    "misses-the-whole",
    "문자열 전체는 접미사로 보지 않는",
    "overlook that the whole string is a suffix",
);

pub fn listing() -> Listing {
    Listing::programmers(181908, "접미사인지 확인하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""banana", "ana""#, "1")
        .example(r#""banana", "nan""#, "0")
        .example(r#""banana", "wxyz""#, "0")
        .example(r#""banana", "abanana""#, "0")
        .shape("own-piece", Scope::Aimed, own_piece)
        .shape("long-own-piece", Scope::Random, own_piece)
        .mistake(FOUND_ANYWHERE, |text: String, end: String| i64::from(text.contains(&end)))
        .mistake(MISSES_THE_WHOLE, |text: String, end: String| i64::from(text[1..].ends_with(&end)))
}

fn solution(my_string: String, is_suffix: String) -> i64 {
    my_string.ends_with(&is_suffix).into()
}

/// A piece of the string, which often reaches its end.
fn own_piece(rng: &mut Rng, size: Size) -> Json {
    let text: String = (0..size.count(rng, 1, 100)).map(|_| rng.pick(&['a', 'b', 'n'])).collect();
    let end = if rng.chance(50) { text.len() } else { 1 + rng.index(text.len()) };
    json!([text, text[rng.index(end)..end]])
}
