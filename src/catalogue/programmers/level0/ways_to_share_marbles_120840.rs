//! A binomial coefficient, built so that each division is exact. O(share).

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::{LONG_OVERFLOW, LOST_DIGITS, OVERFLOW};

const INPUT: &str = "
    balls = 1..30
    share = 1..balls
";

pub fn listing() -> Listing {
    Listing::programmers(120840, "구슬을 나누는 경우의 수", solution)
        .level(0)
        .input(INPUT)
        .example("3, 2", "3")
        .example("5, 3", "10")
        .mistake(LONG_OVERFLOW, divides_factorials)
        .mistake(LONG_OVERFLOW, divides_two_products)
        .mistake(OVERFLOW, divides_in_32_bits)
        .mistake(LOST_DIGITS, rounds_down)
}

fn solution(balls: i64, share: i64) -> i64 {
    let mut ways = 1;
    for i in 1..=share {
        ways = ways * (balls - share + i) / i;
    }
    ways
}

/// The product of `low..=high`, in 64 bits that wrap around.
fn wrapped(low: i64, high: i64) -> i64 {
    (low..=high).fold(1, i64::wrapping_mul)
}

fn divides_factorials(balls: i64, share: i64) -> i64 {
    let below = wrapped(1, share).wrapping_mul(wrapped(1, balls - share));
    (wrapped(1, balls) / below) as i32 as i64
}

fn divides_two_products(balls: i64, share: i64) -> i64 {
    (wrapped(balls - share + 1, balls) / wrapped(1, share)) as i32 as i64
}

fn divides_in_32_bits(balls: i64, share: i64) -> i32 {
    let below = wrapped(1, share).wrapping_mul(wrapped(1, balls - share));
    (wrapped(1, balls) as i32).checked_div(below as i32).unwrap_or(0)
}

fn rounds_down(balls: i64, share: i64) -> i64 {
    let factorial = |n: i64| (1..=n).map(|factor| factor as f64).product::<f64>();
    (factorial(balls) / (factorial(balls - share) * factorial(share))) as i64
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Pascal's triangle.
    fn brute_force(balls: usize, share: usize) -> Option<i64> {
        let mut row = vec![0; balls + 1];
        row[0] = 1;
        for _ in 0..balls {
            for i in (1..=balls).rev() {
                row[i] += row[i - 1];
            }
        }
        Some(row[share])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
