//! Each choice of the next person covers (those left)! lines, so divide by that. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    n = 1..20
    k = 1..2432902008176640000
";
const PROMISE: Promise =
    Promise { ko: "k는 n! 이하여야 합니다.", en: "k must be at most n!." };

const COUNTS_THOSE_IN_LINE: Mistake = Mistake::new(
    "counts-those-in-line",
    "다음 사람을 고를 때 이미 줄에 선 사람까지 세는",
    "count those who already stand in line when it picks the next person",
);
const COUNTS_FROM_ZERO: Mistake = Mistake::new(
    "counts-from-zero",
    "k번째가 아니라 그다음 방법을 반환하는",
    "return the line after the k-th",
);

pub fn listing() -> Listing {
    Listing::programmers(12936, "줄 서는 방법", solution)
        .level(2)
        .input(INPUT)
        .validator(|n: i64, k: i64| k <= factorial(n), PROMISE)
        .generator(make)
        .example("3, 5", "[3,1,2]")
        .time_limits(EFFICIENCY_TEST)
        .missed_case(OVERFLOW, |_: i64, k: i64| k > i32::MAX.into())
        .mistake(COUNTS_THOSE_IN_LINE, counts_those_in_line)
        .mistake(COUNTS_FROM_ZERO, |n: i64, k: i64| solution(n, k % factorial(n) + 1))
}

fn solution(n: i64, k: i64) -> Vec<i64> {
    let mut waiting: Vec<i64> = (1..=n).collect();
    let (mut line, mut skipped) = (Vec::new(), k - 1);
    for left in (0..n).rev() {
        line.push(waiting.remove((skipped / factorial(left)) as usize));
        skipped %= factorial(left);
    }
    line
}

fn factorial(n: i64) -> i64 {
    (1..=n).product()
}

/// Often the last line before a person near the front changes, or the first after.
fn make(rng: &mut Rng, size: Size) -> Json {
    let n = if size.is_largest() { 20 } else { rng.between(1, 20) };
    let mut k = rng.between(1, factorial(n));
    if rng.chance(50) {
        let block = factorial(rng.between(1, n));
        k = (k / block * block + rng.pick(&[0, 1, block])).clamp(1, factorial(n));
    }
    json!([n, k])
}

/// Takes the place among those waiting for a person's number, or else the next who is free.
fn counts_those_in_line(n: i64, k: i64) -> Vec<i64> {
    let (mut line, mut skipped) = (Vec::new(), k - 1);
    for left in (0..n).rev() {
        let number = skipped / factorial(left) + 1;
        line.extend((number..=n).find(|person| !line.contains(person)));
        skipped %= factorial(left);
    }
    line
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, k: usize) -> Option<Vec<usize>> {
        if k > 5040 { None } else { (1..=n).permutations(n).nth(k - 1) }
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
