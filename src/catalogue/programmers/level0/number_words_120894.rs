//! Replace each word with its digit. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    numbers = "{("one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine")}{text 0..15 of ("zero" | "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine")}"
    where len(numbers) <= 50
"#;

pub fn listing() -> Listing {
    Listing::programmers(120894, "영어가 싫어요", solution)
        .level(0)
        .input(INPUT)
        .example(r#""onetwothreefourfivesixseveneightnine""#, "123456789")
        .example(r#""onefourzerosixseven""#, "14067")
        .shape("short-words", Scope::Aimed, short_words)
}

const WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn solution(mut numbers: String) -> i64 {
    for (digit, word) in WORDS.iter().enumerate() {
        numbers = numbers.replace(word, &digit.to_string());
    }
    number(&numbers)
}

/// Words of three letters give the most digits.
fn short_words(rng: &mut Rng, size: Size) -> Json {
    json!([(0..size.count(rng, 8, 16))
        .map(|_| rng.pick(&["one", "two", "six"]))
        .collect::<String>()])
}
