//! The sum of an arithmetic series. O(1).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    a = -10^7..10^7
    b = -10^7..10^7
";

const ASSUMES_ORDER: Mistake = Mistake::new(
    "assumes-order",
    "a가 b보다 큰 경우를 처리하지 않는",
    "take it that a is never greater than b",
);
const HALVES_TOO_SOON: Mistake = Mistake::new(
    "halves-too-soon",
    "곱하기 전에 2로 나누어 소수 부분을 잃는",
    "halve before it multiplies, and so lose the fraction",
);

pub fn listing() -> Listing {
    Listing::programmers(12912, "두 정수 사이의 합", solution)
        .level(1)
        .input(INPUT)
        .example("3, 5", "12")
        .example("3, 3", "3")
        .example("5, 3", "12")
        .mistake(ASSUMES_ORDER, |a: i64, b: i64| if a > b { 0 } else { solution(a, b) })
        .mistake(HALVES_TOO_SOON, |a: i64, b: i64| (a + b) / 2 * count(a, b))
        .mistake(HALVES_TOO_SOON, |a: i64, b: i64| (a + b).div_euclid(2) * count(a, b))
        .mistake(OVERFLOW, |a: i64, b: i64| ((a + b) * count(a, b)) as i32 / 2)
}

fn solution(a: i64, b: i64) -> i64 {
    (a + b) * count(a, b) / 2
}

fn count(a: i64, b: i64) -> i64 {
    (a - b).abs() + 1
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(a: i64, b: i64) -> Option<i64> {
        ((a - b).abs() < 10000).then(|| (a.min(b)..=a.max(b)).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
