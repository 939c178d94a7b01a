//! Step through the sequence, keeping only the remainders of the last two terms. O(n).

use serde_json::json;

use crate::catalogue::listing::{Listing, Mistake, Scope};
use crate::catalogue::mistake::{LONG_OVERFLOW, LOST_DIGITS, OVERFLOW};

const INPUT: &str = "n = 2..100000";
const MODULUS: i64 = 1_234_567;

const NOT_A_REMAINDER: Mistake = Mistake::new(
    "not-a-remainder",
    "1234567로 나눈 나머지가 아닌, 그보다 큰 값을 그대로 반환하는",
    "return a value that is not reduced to its remainder by 1234567",
);

pub fn listing() -> Listing {
    Listing::programmers(12945, "피보나치 수", solution)
        .level(2)
        .input(INPUT)
        .example("3", "2")
        .example("5", "5")
        .shape("early-terms", Scope::Aimed, |rng, _| json!([rng.roll(2..=200)]))
        .mistake(OVERFLOW, |n: usize| i64::from(term(n, i32::wrapping_add)) % MODULUS)
        .mistake(LONG_OVERFLOW, |n: usize| term(n, i64::wrapping_add) % MODULUS)
        .mistake(LOST_DIGITS, adds_in_floating_point)
        .mistake(NOT_A_REMAINDER, |n: usize| {
            term(n, |one: i64, other| one % MODULUS + other % MODULUS)
        })
}

fn solution(n: usize) -> i64 {
    term(n, |one, other| (one + other) % MODULUS)
}

fn term<Number: Copy + From<u8>>(n: usize, add: impl Fn(Number, Number) -> Number) -> Number {
    let (mut current, mut next) = (Number::from(0), Number::from(1));
    for _ in 0..n {
        (current, next) = (next, add(current, next));
    }
    current
}

fn adds_in_floating_point(n: usize) -> Option<i64> {
    let rounded = term(n, |one: f64, other| one + other);
    rounded.is_finite().then_some((rounded % MODULUS as f64) as i64)
}
