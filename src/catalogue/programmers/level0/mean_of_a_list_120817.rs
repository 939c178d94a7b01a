//! The sum over the count. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    numbers = list 1..100 of 0..1000
    where 2 * sum(numbers) % len(numbers) == 0
";

const DIVIDES_AS_INTEGERS: Mistake = Mistake::new(
    "divides-as-integers",
    "평균의 소수 부분을 버리는",
    "drop the fraction of the mean",
);

pub fn listing() -> Listing {
    Listing::programmers(120817, "배열의 평균값", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5,6,7,8,9,10]", "5.5")
        .example("[89,90,91,92,93,94,95,96,97,98,99]", "94.0")
        .shape("evened-out", Scope::Random, evened_out)
        .shape("largest-evened-out", Scope::Large, evened_out)
        .mistake(DIVIDES_AS_INTEGERS, |numbers: Vec<f64>| solution(numbers) as i64)
}

fn solution(numbers: Vec<f64>) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// Raises some numbers by 1, until the mean is a whole or a half.
fn evened_out(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 100) as u32;
    let mut numbers = rng.rolls(count, 0..=999);
    for i in 0..numbers.len() {
        if (2 * numbers.iter().sum::<u32>()).is_multiple_of(count) {
            break;
        }
        numbers[i] += 1;
    }
    json!([numbers])
}
