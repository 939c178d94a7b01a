//! The last jump covers one cell or two, so the counts are the Fibonacci numbers. O(n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::{LONG_OVERFLOW, LOST_DIGITS, OVERFLOW};

const INPUT: &str = "n = 1..2000";
const MODULUS: i64 = 1_234_567;

const LAST_SUM_NOT_REDUCED: Mistake = Mistake::new(
    "last-sum-not-reduced",
    "나머지끼리 더한 값이 1234567 이상이어도 그대로 반환하는",
    "return a sum of remainders as it is, even if it is 1234567 or more",
);
const NO_REMAINDER: Mistake = Mistake::new(
    "no-remainder",
    "1234567로 나눈 나머지가 아니라 방법의 수를 그대로 반환하는",
    "return the number of ways itself, and not its remainder by 1234567",
);

pub fn listing() -> Listing {
    Listing::programmers(12914, "멀리 뛰기", solution)
        .level(2)
        .input(INPUT)
        .example("4", "5")
        .example("3", "3")
        .mistake(LONG_OVERFLOW, |n: usize| ways_with(n, 1, i64::wrapping_add) % MODULUS)
        .mistake(OVERFLOW, |n: usize| i64::from(ways_with(n, 1, i32::wrapping_add)) % MODULUS)
        .mistake(LOST_DIGITS, |n: usize| ways_with(n, 1.0, |one, two| one + two) % MODULUS as f64)
        .mistake(LAST_SUM_NOT_REDUCED, |n: usize| {
            ways_with(n, 1, |one, two| one % MODULUS + two % MODULUS)
        })
        .mistake(NO_REMAINDER, |n: usize| ways_with(n, 1, i64::wrapping_add))
        .mistake(LONG_OVERFLOW, divides_factorials_in_64_bits)
}

fn solution(n: usize) -> i64 {
    ways_with(n, 1, |one, two| (one + two) % MODULUS)
}

fn ways_with<Count: Copy>(n: usize, one: Count, add: fn(Count, Count) -> Count) -> Count {
    let mut ways = vec![one; n + 1];
    for cell in 2..=n {
        ways[cell] = add(ways[cell - 1], ways[cell - 2]);
    }
    ways[n]
}

/// `None` where it would divide by zero.
fn divides_factorials_in_64_bits(n: usize) -> Option<i64> {
    let mut factorials = vec![1_i64; n + 1];
    for i in 1..=n {
        factorials[i] = factorials[i - 1].wrapping_mul(i as i64);
    }
    let mut ways = 0_i64;
    for long in 0..=n / 2 {
        let repeats = factorials[long].wrapping_mul(factorials[n - 2 * long]);
        ways = ways.wrapping_add(factorials[n - long].checked_div(repeats)?);
    }
    Some(ways % MODULUS)
}

#[cfg(test)]
mod tests {
    use super::MODULUS;
    use crate::catalogue::proof::Proof;

    /// For each number of jumps, Pascal's triangle says in how many ways to choose the long ones.
    fn brute_force(n: usize) -> Option<i64> {
        if n > 300 {
            return None;
        }
        let (mut choose, mut ways) = (vec![0; n + 1], 0);
        choose[0] = 1;
        for jumps in 1..=n {
            for long in (1..=jumps).rev() {
                choose[long] = (choose[long] + choose[long - 1]) % MODULUS;
            }
            ways += choose[n - jumps];
        }
        Some(ways % MODULUS)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
