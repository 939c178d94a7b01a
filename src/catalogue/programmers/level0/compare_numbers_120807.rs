//! One comparison. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    num1 = 0..10000
    num2 = 0..10000
";

pub fn listing() -> Listing {
    Listing::programmers(120807, "숫자 비교하기", solution)
        .level(0)
        .input(INPUT)
        .example("2, 3", "-1")
        .example("11, 11", "1")
        .example("7, 99", "-1")
        .shape("equal", Scope::Aimed, equal)
}

fn solution(num1: i64, num2: i64) -> i64 {
    if num1 == num2 { 1 } else { -1 }
}

fn equal(rng: &mut Rng, _: Size) -> Json {
    let value = rng.roll(0..=10000);
    json!([value, value])
}
