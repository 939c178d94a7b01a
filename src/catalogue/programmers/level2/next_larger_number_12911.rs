//! Count upwards until a number has as many one bits. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

// The bound is on n alone: the answer may be above it.
const INPUT: &str = "n = 1..1000000";

const POWER_OF_TWO: Mistake = Mistake::new(
    "power-of-two",
    "2진수로 1이 하나뿐인 n을 처리하지 못하는",
    "mishandle an n that has a single 1 in binary",
);

pub fn listing() -> Listing {
    Listing::programmers(12911, "다음 큰 숫자", solution)
        .level(2)
        .input(INPUT)
        .example("78", "83")
        .example("15", "23")
        .shape("ones-then-zeros", Scope::Aimed, ones_then_zeros)
        .shape("answer-past-the-bound", Scope::Aimed, answer_past_the_bound)
        .time_limits(EFFICIENCY_TEST)
        .missed_case(POWER_OF_TWO, |n: i64| n.count_ones() == 1)
}

fn solution(n: i64) -> i64 {
    let mut next = n + 1;
    while next.count_ones() != n.count_ones() {
        next += 1;
    }
    next
}

/// The answer to such a number is one binary digit longer, and far away.
fn ones_then_zeros(rng: &mut Rng, _: Size) -> Json {
    let digits = rng.between(1, 20);
    let zeros = rng.between(0, digits - 1);
    let n = (1 << digits) - (1 << zeros);
    json!([if n <= 1_000_000 { n } else { 1 << 19 }])
}

/// The last legal number with so many ones.
fn answer_past_the_bound(rng: &mut Rng, _: Size) -> Json {
    let ones = rng.roll(1..=19);
    json!([(1..=1_000_000_i64).rfind(|n| n.count_ones() == ones)])
}
