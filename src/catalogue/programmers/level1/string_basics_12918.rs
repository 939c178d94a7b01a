//! Check the length, and that every character is a digit. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"s = text 1..8 of "a-zA-Z0-9""#;

const WRONG_LENGTHS: Mistake = Mistake::new(
    "wrong-lengths",
    "길이가 4 또는 6인지를 제대로 확인하지 않는",
    "fail to check that the length is 4 or 6",
);
const NUMBER_NOTATION: Mistake = Mistake::new(
    "number-notation",
    "\"1e22\"처럼 알파벳이 들어 있어도 수로 변환되기만 하면 숫자로 보는",
    "accept text with a letter in it, such as \"1e22\", because it converts to a number",
);
const ONLY_THE_START: Mistake = Mistake::new(
    "only-the-start",
    "문자열이 숫자로 시작하기만 하면 뒤에 알파벳이 있어도 숫자로 보는",
    "accept text that starts with a digit, though letters follow",
);
const ACCEPTS_CAPITALS: Mistake = Mistake::new(
    "accepts-capitals",
    "알파벳 대문자를 걸러 내지 못하는",
    "let capital letters pass as digits",
);
const OTHER_NOTATIONS: Mistake = Mistake::new(
    "other-notations",
    "소문자 e는 걸러 내지만 \"0x16\"이나 \"1E22\"는 숫자로 보는",
    "refuse a small e, but take \"0x16\" or \"1E22\" for digits",
);

pub fn listing() -> Listing {
    Listing::programmers(12918, "문자열 다루기 기본", solution)
        .level(1)
        .input(INPUT)
        .example(r#""a234""#, "false")
        .example(r#""1234""#, "true")
        .shape("mostly-digits", Scope::Aimed, mostly_digits)
        .shape("more-digits", Scope::Random, mostly_digits)
        .shape("notations", Scope::Aimed, notations)
        .mistake(WRONG_LENGTHS, |s: String| is_digits(&s))
        .mistake(WRONG_LENGTHS, |s: String| s.len() == 4 && is_digits(&s))
        .mistake(WRONG_LENGTHS, |s: String| (4..=6).contains(&s.len()) && is_digits(&s))
        .mistake(NUMBER_NOTATION, |s: String| has_right_length(&s) && s.parse::<f64>().is_ok())
        .mistake(NUMBER_NOTATION, accepts_any_notation)
        .mistake(ONLY_THE_START, |s: String| has_right_length(&s) && is_digits(&s[..1]))
        .mistake(ACCEPTS_CAPITALS, |s: String| has_right_length(&s) && s == s.to_uppercase())
        .mistake(OTHER_NOTATIONS.judge_accepts(), |s: String| {
            !s.contains('e') && accepts_any_notation(s)
        })
}

fn solution(s: String) -> bool {
    has_right_length(&s) && is_digits(&s)
}

fn has_right_length(s: &str) -> bool {
    s.len() == 4 || s.len() == 6
}

fn is_digits(s: &str) -> bool {
    s.chars().all(|letter| letter.is_ascii_digit())
}

/// As JavaScript's `isNaN` does.
fn accepts_any_notation(s: String) -> bool {
    if !has_right_length(&s) {
        return false;
    }
    let base = match s[..2].to_lowercase().as_str() {
        "0x" => 16,
        "0o" => 8,
        "0b" => 2,
        _ => return s.parse::<f64>().is_ok(),
    };
    i64::from_str_radix(&s[2..], base).is_ok()
}

fn mostly_digits(rng: &mut Rng, _: Size) -> Json {
    let length = rng.pick(&[1, 2, 3, 4, 4, 4, 5, 6, 6, 6, 7, 8]);
    let highest = rng.pick(&[0, 9, 9, 9, 9]);
    let mut letters: Vec<String> = (0..length).map(|_| rng.roll(0..=highest).to_string()).collect();
    if rng.chance(40) {
        letters[rng.index(length)] = rng.pick(&["a", "e", "f", "z", "A", "E", "L", "Z"]).to_owned();
    }
    json!([letters.concat()])
}

/// Text that some languages read as a number, such as 1e22 or 0x16.
fn notations(rng: &mut Rng, _: Size) -> Json {
    let start = rng.pick(&["1e", "2E", "123e", "0x", "0x1F", "0b", "0o"]);
    json!([format!("{start}{}", rng.roll(10..=99))])
}
