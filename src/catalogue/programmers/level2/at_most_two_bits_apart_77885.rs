//! Set the lowest zero bit, and clear the bit below it. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const ONLY_LOW_BITS: Mistake = Mistake::new(
    "only-low-bits",
    "이진수의 끝에 1이 31개 이상 이어지는 큰 수를 처리하지 못하는",
    "fail on a large number whose binary form ends in 31 or more ones",
);

pub fn listing() -> Listing {
    Listing::programmers(77885, "2개 이하로 다른 비트", solution)
        .level(2)
        .input("numbers = list 1..100000 of 0..10^15")
        .example("[2,7]", "[3,11]")
        .shape("ending-in-ones", Scope::Aimed, ending_in_ones)
        .shape("more-ending-in-ones", Scope::Random, ending_in_ones)
        .shape("most-ending-in-ones", Scope::Large, ending_in_ones)
        .missed_case(ONLY_LOW_BITS, has_a_long_run)
}

fn solution(numbers: Vec<i64>) -> Vec<i64> {
    let mut answers = Vec::new();
    for number in numbers {
        let lowest_zero = 1 << number.trailing_ones();
        answers.push(number + lowest_zero - lowest_zero / 2);
    }
    answers
}

fn has_a_long_run(numbers: Vec<i64>) -> bool {
    numbers.iter().any(|number| number.trailing_ones() >= 31)
}

fn ending_in_ones(rng: &mut Rng, size: Size) -> Json {
    let bits = rng.pick(&[6, 20, 49, 49]);
    let mut numbers = Vec::new();
    for _ in 0..size.count(rng, 1, 100000) {
        let ones = (1 << rng.roll(0..=bits)) - 1;
        numbers.push(rng.between(0, (1 << bits) - 1) | ones);
    }
    json!([numbers])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// Tries every one or two bits.
    fn brute_force(numbers: Vec<i64>) -> Option<Vec<i64>> {
        let next = |&number: &i64| {
            let changes = (0..52).cartesian_product(0..52).map(|(i, j)| (1 << i) | (1 << j));
            changes.map(|change| number ^ change).filter(|&other| other > number).min()
        };
        if numbers.len() > 20 { None } else { numbers.iter().map(next).collect() }
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
