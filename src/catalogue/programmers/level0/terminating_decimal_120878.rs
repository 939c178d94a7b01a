//! Reduce the fraction, and divide the 2s and 5s out of its denominator. O(log b).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::gcd;

const INPUT: &str = "
    a = 1..1000
    b = 1..1000
";

const NOT_REDUCED: Mistake = Mistake::new(
    "not-reduced",
    "약분하지 않은 분모로 판단하는",
    "judge by the denominator without reducing the fraction",
);
const WHOLE_NUMBER: Mistake = Mistake::new(
    "whole-number",
    "a/b가 정수인 경우를 제대로 처리하지 못하는",
    "mishandle a fraction that is a whole number",
);

pub fn listing() -> Listing {
    Listing::programmers(120878, "유한소수 판별하기", solution)
        .level(0)
        .input(INPUT)
        .example("7, 20", "1")
        .example("11, 22", "1")
        .example("12, 21", "2")
        .shape("shared-factor", Scope::Aimed, shared_factor)
        .mistake(NOT_REDUCED, |_a: i64, b: i64| solution(1, b))
        .missed_case(WHOLE_NUMBER, |a: i64, b: i64| a % b == 0)
}

fn solution(a: i64, b: i64) -> u8 {
    let mut denominator = b / gcd(a, b);
    for prime in [2, 5] {
        while denominator % prime == 0 {
            denominator /= prime;
        }
    }
    if denominator == 1 { 1 } else { 2 }
}

/// The denominator is 2s and 5s times a factor, which the numerator mostly shares.
fn shared_factor(rng: &mut Rng, _: Size) -> Json {
    let tens = rng.pick(&[1, 2, 4, 5, 8, 10, 16, 25, 40, 64, 125, 200, 512, 625]);
    let factor = rng.between(1, 1000 / tens);
    let shared = if rng.chance(75) { factor } else { 1 };
    json!([shared * rng.between(1, 1000 / shared), tens * factor])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(a: i64, b: i64) -> Option<u8> {
        Some(if a * 10_i64.pow(10) % b == 0 { 1 } else { 2 })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
