//! Try each divisor in turn. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::is_prime;

const INPUT: &str = "n = 3..10^6";

const LARGEST_ANSWER: Mistake = Mistake::new(
    "largest-answer",
    "답이 n - 1인 경우를 처리하지 못하는",
    "miss the case in which the answer is n - 1",
);

pub fn listing() -> Listing {
    Listing::programmers(87389, "나머지가 1이 되는 수 찾기", solution)
        .level(1)
        .input(INPUT)
        .example("10", "3")
        .example("12", "11")
        .shape("after-a-prime", Scope::Large, after_a_prime)
        .missed_case(LARGEST_ANSWER, |n: i64| is_prime(n - 1))
}

fn solution(n: i64) -> i64 {
    let mut x = 2;
    while n % x != 1 {
        x += 1;
    }
    x
}

/// The search is longest when n - 1 is a prime.
fn after_a_prime(rng: &mut Rng, size: Size) -> Json {
    let mut n = size.count(rng, 3, 1_000_000) as i64;
    while !is_prime(n - 1) {
        n -= 1;
    }
    json!([n])
}
