//! Drop the zeros at the start. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    n_str = text 2..10 of "0-9"
    where count(n_str, "0") < len(n_str)
"#;

pub fn listing() -> Listing {
    Listing::programmers(181847, "0 떼기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""0010""#, r#""10""#)
        .example(r#""854020""#, r#""854020""#)
        .shape("padded", Scope::Aimed, padded)
        .missed_case(OVERFLOW.judge_accepts(), |text: String| number(&text) > i32::MAX.into())
}

fn solution(text: String) -> String {
    text.trim_start_matches('0').to_owned()
}

fn padded(rng: &mut Rng, _: Size) -> Json {
    let (value, width) = (rng.magnitude(u32::MAX), 2 + rng.index(9));
    json!([format!("{value:0width$}")])
}
