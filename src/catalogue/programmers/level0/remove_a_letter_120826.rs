//! Replace each such letter with nothing. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..100 of "a-zA-Z"
    letter = text 1 of "a-zA-Z"
"#;

const SKIPS_NEXT: Mistake = Mistake::new(
    "skips-next",
    "지울 글자가 연달아 있으면 일부를 남기는",
    "leave some of the letters to remove when they stand side by side",
);

pub fn listing() -> Listing {
    Listing::programmers(120826, "특정 문자 제거하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""abcdef", "f""#, r#""abcde""#)
        .example(r#""BCBdbe", "B""#, r#""Cdbe""#)
        .shape("few-letters", Scope::Aimed, few_letters)
        .mistake(SKIPS_NEXT, skips_after_removing)
}

fn solution(text: String, letter: String) -> String {
    text.replace(&letter, "")
}

fn few_letters(rng: &mut Rng, size: Size) -> Json {
    let letters = ["a", "A", "b"];
    let text: String = (0..size.count(rng, 1, 100)).map(|_| rng.pick(&letters)).collect();
    json!([text, rng.pick(&letters)])
}

/// Removing by place moves the next letter into a place that is done with.
fn skips_after_removing(text: String, letter: String) -> String {
    let mut rest = String::new();
    let mut is_skipped = false;
    for next in text.chars() {
        is_skipped = !is_skipped && letter.contains(next);
        if !is_skipped {
            rest.push(next);
        }
    }
    rest
}
