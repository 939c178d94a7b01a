//! Square the integer root. O(1).

use serde_json::json;

use crate::catalogue::listing::{Listing, Scope};

const INPUT: &str = "n = 1..1000000";

pub fn listing() -> Listing {
    Listing::programmers(120909, "제곱수 판별하기", solution)
        .level(0)
        .input(INPUT)
        .example("144", "1")
        .example("976", "2")
        .shape("square", Scope::Aimed, |rng, _| json!([rng.roll(1..=1000).pow(2)]))
        .shape("nearly-square", Scope::Aimed, |rng, _| {
            json!([rng.between(2, 999).pow(2) + rng.pick(&[-1, 1])])
        })
}

fn solution(n: i64) -> i64 {
    if n.isqrt().pow(2) == n { 1 } else { 2 }
}
