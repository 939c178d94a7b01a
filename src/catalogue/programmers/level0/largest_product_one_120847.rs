//! Multiply the two largest numbers. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const EQUAL_PAIR_MISSED: Mistake = Mistake::new(
    "equal-pair-missed",
    "값이 같은 두 원소를 곱하는 경우를 빠뜨리는",
    "never multiply two elements that are equal",
);

pub fn listing() -> Listing {
    Listing::programmers(120847, "최댓값 만들기(1)", solution)
        .level(0)
        .input("numbers = list 2..100 of 0..10000")
        .example("[1,2,3,4,5]", "20")
        .example("[0,31,24,10,1,9]", "744")
        .mistake(SORTS_AS_TEXT, sorts_as_text)
        .mistake(EQUAL_PAIR_MISSED, skips_equal_numbers)
}

fn solution(mut numbers: Vec<i64>) -> i64 {
    numbers.sort_unstable();
    last_two(&numbers)
}

fn last_two(numbers: &[i64]) -> i64 {
    numbers.iter().rev().take(2).product()
}

fn sorts_as_text(mut numbers: Vec<i64>) -> i64 {
    numbers.sort_by_key(i64::to_string);
    last_two(&numbers)
}

fn skips_equal_numbers(numbers: Vec<i64>) -> i64 {
    solution(numbers.into_iter().unique().chain([0]).collect())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(numbers: Vec<i64>) -> Option<i64> {
        numbers.iter().array_combinations().map(|[one, other]| one * other).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
