//! Base 3 with no zero: take one off before each division. O(log n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};
use crate::catalogue::tools::digits;

const INPUT: &str = "n = 1..50000000";

const NO_BORROW: Mistake = Mistake::new(
    "no-borrow",
    "3진법의 0을 4로 바꾸기만 하고 그 윗자리는 그대로 두는",
    "write 4 for a 0 of base 3, and leave the digits before it as they are",
);

pub fn listing() -> Listing {
    Listing::programmers(12899, "124 나라의 숫자", solution)
        .level(2)
        .input(INPUT)
        .example("1", r#""1""#)
        .example("2", r#""2""#)
        .example("3", r#""4""#)
        .example("4", r#""11""#)
        .time_limits(EFFICIENCY_TEST)
        .mistake(NO_BORROW, does_not_borrow)
}

fn solution(mut n: usize) -> String {
    let mut written = String::new();
    while n > 0 {
        n -= 1;
        written.insert(0, ['1', '2', '4'][n % 3]);
        n /= 3;
    }
    written
}

fn does_not_borrow(n: i64) -> String {
    digits(n, 3).iter().rev().map(|&digit| ['4', '1', '2'][digit as usize]).collect()
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, repeat_n};

    use crate::catalogue::proof::Proof;

    /// Counts through the numbers of each length.
    fn brute_force(n: usize) -> Option<String> {
        let of_length = |length| repeat_n("124".chars(), length).multi_cartesian_product();
        (n <= 1000).then(|| (1..8).flat_map(of_length).nth(n - 1).unwrap().iter().collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
