//! Take the numbers in one at a time: lcm(a, b) = a / gcd(a, b) × b. O(n log of the values).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::gcd;

const INPUT: &str = "arr = list 1..15 of 1..100";

const ONE_COMMON_DIVISOR: Mistake = Mistake::new(
    "one-common-divisor",
    "모든 수의 공약수만 고려하고, 일부 수끼리만 가진 공약수는 중복해서 곱하는",
    "allow only for a divisor that all the numbers share, and not one that some of them share",
);
const SINGLE_NUMBER: Mistake = Mistake::new(
    "single-number",
    "수가 하나뿐인 경우를 처리하지 못하는",
    "mishandle a list of one number",
);

pub fn listing() -> Listing {
    Listing::programmers(12953, "N개의 최소공배수", solution)
        .level(2)
        .input(INPUT)
        // The judge's function returns an int.
        .avoids(|arr| solution(arr) > i32::MAX.into())
        .example("[2,6,8,14]", "168")
        .example("[1,2,3]", "6")
        .generator(shared_factors)
        .mistake(ONE_COMMON_DIVISOR, one_common_divisor)
        .missed_case(SINGLE_NUMBER, |arr: Vec<i64>| arr.len() == 1)
        .missed_case(OVERFLOW.judge_accepts(), has_large_product)
}

fn solution(arr: Vec<i64>) -> i128 {
    let mut multiple = 1;
    for number in arr {
        let remainder = (multiple % i128::from(number)) as i64;
        multiple *= i128::from(number / gcd(number, remainder));
    }
    multiple
}

fn one_common_divisor(arr: Vec<i64>) -> i128 {
    let divisor = arr.iter().copied().fold(0, gcd);
    let rests: i128 = arr.iter().map(|number| i128::from(number / divisor)).product();
    rests * i128::from(divisor)
}

/// Whether multiplying before dividing passes 32 bits.
fn has_large_product(arr: Vec<i64>) -> bool {
    (1..arr.len()).any(|i| solution(arr[..i].to_vec()) * i128::from(arr[i]) > i32::MAX.into())
}

/// A list, however long, whose answer is small enough.
fn shared_factors(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 15);
    let most = rng.pick(&[10_000, 1_000_000, i32::MAX]);
    let mut arr = Vec::new();
    while arr.len() < length {
        arr.push(rng.between(1, 100));
        if solution(arr.clone()) > most.into() {
            arr.pop();
        }
    }
    json!([arr])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(arr: Vec<i64>) -> Option<i64> {
        (1..20_000).find(|multiple| arr.iter().all(|number| multiple % number == 0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
