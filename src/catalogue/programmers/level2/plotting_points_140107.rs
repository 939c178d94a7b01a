//! For each x, a square root gives the highest y within the distance. O(d / k).

use serde_json::json;

use crate::catalogue::listing::{Listing, Scope};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    k = 1..1000000
    d = 1..1000000
";

pub fn listing() -> Listing {
    Listing::programmers(140107, "점 찍기", solution)
        .level(2)
        .input(INPUT)
        .example("2, 4", "6")
        .example("1, 5", "26")
        .shape("densest", Scope::Large, |rng, size| json!([1, size.count(rng, 1, 1_000_000)]))
        // Both squares are taken in 32 bits, or only that of d.
        .mistake(OVERFLOW, |k: i64, d: i64| points(k, d, |d, x| ((d * d - x * x) as i32).into()))
        .mistake(OVERFLOW, |k: i64, d: i64| points(k, d, |d, x| i64::from((d * d) as i32) - x * x))
}

fn solution(k: i64, d: i64) -> i64 {
    points(k, d, |d, x| d * d - x * x)
}

fn points(k: i64, d: i64, height_squared: fn(i64, i64) -> i64) -> i64 {
    (0..=d).step_by(k as usize).map(|x| height_squared(d, x).max(0).isqrt() / k + 1).sum()
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    fn brute_force(k: i64, d: i64) -> Option<usize> {
        let points = iproduct!(0..=d / k, 0..=d / k);
        (d / k <= 100).then(|| points.filter(|(a, b)| (a * a + b * b) * k * k <= d * d).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
