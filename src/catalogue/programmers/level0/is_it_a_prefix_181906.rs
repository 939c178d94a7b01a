//! Compare the start of the string. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..100 of "a-z"
    is_prefix = text 1..100 of "a-z"
"#;

const WHOLE_STRING_MISSED: Mistake = Mistake::new(
    "whole-string-missed",
    "문자열 전체는 접두사로 보지 않는",
    "not count the whole string as a prefix",
);
const FOUND_ANYWHERE: Mistake = Mistake::new(
    "found-anywhere",
    "문자열의 중간에 들어 있어도 접두사로 보는",
    "take a piece from anywhere in the string for a prefix",
);

pub fn listing() -> Listing {
    Listing::programmers(181906, "접두사인지 확인하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""banana", "ban""#, "1")
        .example(r#""banana", "nan""#, "0")
        .example(r#""banana", "abcd""#, "0")
        .example(r#""banana", "bananan""#, "0")
        .shape("related", Scope::Aimed, related)
        .shape("long-and-related", Scope::Random, related)
        .mistake(WHOLE_STRING_MISSED, misses_the_whole)
        .mistake(FOUND_ANYWHERE, |text: String, piece: String| i64::from(text.contains(&piece)))
}

fn solution(my_string: String, is_prefix: String) -> i64 {
    my_string.starts_with(&is_prefix).into()
}

fn misses_the_whole(my_string: String, is_prefix: String) -> i64 {
    if my_string == is_prefix { 0 } else { solution(my_string, is_prefix) }
}

/// Two pieces of one text, mostly from its start.
fn related(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 100);
    let text: String = (0..length).map(|_| rng.pick(&['a', 'b', 'n', 'z'])).collect();
    let [start, end] = [(); 2].map(|()| rng.index(length));
    let mut pair = [text.clone(), text[rng.pick(&[0, 0, start.min(end)])..=end].to_owned()];
    if rng.chance(15) {
        pair.reverse();
    } else if rng.chance(15) {
        pair[1].pop();
        pair[1].push('c');
    }
    json!(pair)
}
