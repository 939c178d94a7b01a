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
const ONE_PAIR_ONLY: Mistake = Mistake::new(
    "one-pair-only",
    "모든 수가 아니라 두 수만의 최소공배수를 반환하는",
    "return the least common multiple of just two of the numbers",
);
const PRODUCT_OVER_DIVISOR: Mistake = Mistake::new(
    "product-over-divisor",
    "수가 몇 개이든 모든 수의 곱을 최대공약수로 한 번 나누는",
    "divide the product of all the numbers by their greatest common divisor, however many they \
     are",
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
        .mistake(ONE_PAIR_ONLY, |arr: Vec<i64>| of_neighbours(&arr).pop())
        .mistake(ONE_PAIR_ONLY, |arr: Vec<i64>| of_neighbours(&arr).into_iter().max())
        .mistake(PRODUCT_OVER_DIVISOR, product_over_divisor)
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

fn of_neighbours(arr: &[i64]) -> Vec<i128> {
    arr.windows(arr.len().min(2)).map(|pair| solution(pair.to_vec())).collect()
}

fn product_over_divisor(arr: Vec<i64>) -> i128 {
    let product: i128 = arr.iter().copied().map(i128::from).product();
    product / i128::from(arr.into_iter().fold(0, gcd))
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
