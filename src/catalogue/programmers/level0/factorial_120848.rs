//! Multiply on while the factorial stays within n. O(answer).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "n = 1..3628800";

pub fn listing() -> Listing {
    Listing::programmers(120848, "팩토리얼", solution)
        .level(0)
        .input(INPUT)
        .example("3628800", "10")
        .example("7", "3")
        .shape("near-a-factorial", Scope::Aimed, near_a_factorial)
}

fn solution(n: i64) -> i64 {
    let (mut i, mut factorial) = (1, 1);
    while factorial * (i + 1) <= n {
        i += 1;
        factorial *= i;
    }
    i
}

fn near_a_factorial(rng: &mut Rng, _: Size) -> Json {
    let factorial: i64 = (1..=rng.between(2, 10)).product();
    json!([(factorial + rng.between(-1, 1)).min(3_628_800)])
}
