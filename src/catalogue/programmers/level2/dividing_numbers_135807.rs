//! Only a hand's greatest common divisor need be tried: whatever it divides, its divisors do too.
//! O(n log max).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::gcd;

const INPUT: &str = "
    arrayA = list 1..500000 of 1..10^8
    arrayB = list len(arrayA) of 1..10^8
";

const SOME_FOR_NONE: Mistake = Mistake::new(
    "some-for-none",
    "상대의 카드 중 나누어지지 않는 것이 하나만 있어도 조건을 만족한다고 보는",
    "accept a number that divides some of the other hand, as long as it does not divide all",
);
const FIRST_THAT_WORKS: Mistake = Mistake::new(
    "first-that-works",
    "두 조건이 모두 가능할 때 더 큰 값을 고르지 않는",
    "fail to take the larger number when both conditions can be met",
);

pub fn listing() -> Listing {
    Listing::programmers(135807, "숫자 카드 나누기", solution)
        .level(2)
        .input(INPUT)
        .example("[10,17], [5,20]", "0")
        .example("[10,20], [5,17]", "10")
        .example("[14,35,119], [18,30,102]", "7")
        .shape("common-factors", Scope::Aimed, common_factors)
        .shape("random-common-factors", Scope::Random, common_factors)
        .shape("largest-common-factors", Scope::Large, common_factors)
        .mistake(SOME_FOR_NONE, |a: Vec<i64>, b: Vec<i64>| {
            solution(vec![common(&a)], vec![common(&b)])
        })
        .mistake(FIRST_THAT_WORKS, takes_the_first)
}

fn solution(array_a: Vec<i64>, array_b: Vec<i64>) -> i64 {
    best(&array_a, &array_b).max(best(&array_b, &array_a))
}

fn best(own: &[i64], other: &[i64]) -> i64 {
    let divisor = common(own);
    if other.iter().any(|number| number % divisor == 0) { 0 } else { divisor }
}

fn common(hand: &[i64]) -> i64 {
    hand.iter().copied().fold(0, gcd)
}

fn takes_the_first(array_a: Vec<i64>, array_b: Vec<i64>) -> i64 {
    match best(&array_a, &array_b) {
        0 => best(&array_b, &array_a),
        divisor => divisor,
    }
}

/// Each hand holds multiples of a number of its own.
fn common_factors(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 500_000);
    let most = if size.is_largest() { 10_000_000 } else { rng.pick(&[12, 12, 1000, 10_000_000]) };
    let mut hand = || -> Vec<u32> {
        let factor = rng.roll(1..=most);
        (0..count).map(|_| factor * rng.roll(1..=10)).collect()
    };
    json!([hand(), hand()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(one: Vec<i64>, other: Vec<i64>) -> Option<i64> {
        let top = *one.iter().chain(&other).max().filter(|&&top| top <= 1000)?;
        let divided = |hand: &[i64], a: i64| hand.iter().filter(|&number| number % a == 0).count();
        let works = |&a: &i64| divided(&one, a).abs_diff(divided(&other, a)) == one.len();
        Some((1..=top).rfind(works).unwrap_or(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
