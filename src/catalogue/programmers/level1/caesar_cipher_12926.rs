//! Move each letter around its own alphabet. O(length).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    s = text 0..8000 of "a-zA-Z "
    n = 1..25
"#;
// The page does not say that the string can be empty.
const GENERATED: &str = r#"
    s = text 1..8000 of "a-zA-Z "
    n = 1..25
"#;

const CAPITALS_RUN_ON: Mistake = Mistake::new(
    "capitals-run-on",
    "'Z'를 넘어간 대문자를 'A'부터 다시 세지 않을 때가 있는",
    "let a capital run on past 'Z', and not come round to 'A'",
);
const LOSES_SPACES: Mistake = Mistake::new(
    "loses-spaces",
    "연속된 공백이나 양 끝의 공백을 그대로 두지 않는",
    "lose spaces that are in a run, or at an end",
);
const CHAR_OVERFLOW: Mistake = Mistake::new(
    "char-overflow",
    "소문자를 민 값이 char의 범위(127)를 넘는 경우를 처리하지 못하는",
    "fail when a letter's code, once moved, is past 127, the most that a char holds",
);

pub fn listing() -> Listing {
    Listing::programmers(12926, "시저 암호", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""AB", 1"#, r#""BC""#)
        .example(r#""z", 1"#, r#""a""#)
        .example(r#""a B z", 4"#, r#""e F d""#)
        .shape("spaces-and-ends", Scope::Aimed, spaces_and_ends)
        .mistake(CAPITALS_RUN_ON, |s, n| wraps_when(s, n, |code| code > b'z'))
        .mistake(CAPITALS_RUN_ON, |s, n| wraps_when(s, n, |code| !code.is_ascii_alphabetic()))
        .mistake(LOSES_SPACES, |s: String, n| solution(s.split_whitespace().join(" "), n))
        .mistake(LOSES_SPACES, |s: String, n| solution(s.trim().to_owned(), n))
        .missed_case(CHAR_OVERFLOW, |s: String, n: u8| s.bytes().any(|letter| letter + n > 127))
}

fn solution(s: String, n: u8) -> String {
    let moved = |letter: u8| match letter {
        b'a'..=b'z' => b'a' + (letter - b'a' + n) % 26,
        b'A'..=b'Z' => b'A' + (letter - b'A' + n) % 26,
        _ => letter,
    };
    s.bytes().map(moved).map(char::from).collect()
}

/// Tells from the moved code alone whether it has left its alphabet.
fn wraps_when(s: String, n: u8, is_past: fn(u8) -> bool) -> String {
    let moved = |letter: u8| match letter {
        b' ' => letter,
        _ if is_past(letter + n) => letter + n - 26,
        _ => letter + n,
    };
    s.bytes().map(moved).map(char::from).collect()
}

fn spaces_and_ends(rng: &mut Rng, size: Size) -> Json {
    let letters = [' ', ' ', ' ', 'a', 'y', 'z', 'A', 'Y', 'Z'];
    let s: String = (0..size.count(rng, 1, 8000)).map(|_| rng.pick(&letters)).collect();
    json!([s, rng.roll(1..=25)])
}
