//! Split at the letters, and add up what is left. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"my_string = text 1..1000 of "a-zA-Z0-9""#;

const PROMISE: Promise = Promise {
    ko: "문자열 안의 수는 1 이상 1000 이하이고, 0으로 시작하지 않아야 합니다.",
    en: "Each number must be from 1 to 1000, with no leading zero.",
};

const LAST_NUMBER_LOST: Mistake = Mistake::new(
    "last-number-lost",
    "문자열의 맨 끝에 있는 수를 더하지 않는",
    "leave out a number at the very end of the string",
);

pub fn listing() -> Listing {
    Listing::programmers(120864, "숨어있는 숫자의 덧셈 (2)", solution)
        .level(0)
        .input(INPUT)
        .example(r#""aAb1B2cC34oOp""#, "37")
        .example(r#""1a2b3c4d123Z""#, "133")
        .validator(is_legal, PROMISE)
        .generator(make)
        .mistake(LAST_NUMBER_LOST, |text: String| {
            solution(text.trim_end_matches(char::is_numeric).to_owned())
        })
}

fn solution(my_string: String) -> i64 {
    numbers(&my_string).map(number).sum()
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(char::is_alphabetic).filter(|part| !part.is_empty())
}

fn is_legal(my_string: String) -> bool {
    numbers(&my_string).all(|part| !part.starts_with('0') && (part.len() <= 3 || part == "1000"))
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 997);
    let mut text = String::new();
    while text.len() < length {
        if !text.ends_with(char::is_numeric) && rng.chance(40) {
            let value = if rng.chance(10) { 1000 } else { rng.magnitude(1000) };
            text += &value.to_string();
        } else {
            text.push(char::from(rng.pick(b"aA") + rng.index(26) as u8));
        }
    }
    json!([text])
}
