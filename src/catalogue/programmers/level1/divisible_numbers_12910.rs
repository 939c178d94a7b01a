//! Keep the multiples, and sort them. O(n log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    arr = distinct list 1..1000000 of 1..2^31-1
    divisor = 1..2^31-1
";
// The page gives no bounds.
const GENERATED: &str = "
    arr = distinct list 1..1000 of 1..100000
    divisor = (1..10 | 1..100000)
";

const NOT_SORTED: Mistake = Mistake::new(
    "not-sorted",
    "나누어 떨어지는 값을 정렬하지 않고 원래 순서대로 반환하는",
    "return the multiples in the order given, and not sorted",
);
const EMPTY_ANSWER: Mistake = Mistake::new(
    "empty-answer",
    "나누어 떨어지는 값이 없을 때 빈 배열을 반환하는",
    "return an empty list when there is no multiple",
);

pub fn listing() -> Listing {
    Listing::programmers(12910, "나누어 떨어지는 숫자 배열", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example("[5,9,7,10], 5", "[5,10]")
        .example("[2,36,1,3], 1", "[1,2,3,36]")
        .example("[3,2,6], 10", "[-1]")
        .mistake(NOT_SORTED, multiples)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
        .mistake(EMPTY_ANSWER, leaves_it_empty)
}

fn solution(mut arr: Vec<i64>, divisor: i64) -> Vec<i64> {
    arr.sort_unstable();
    multiples(arr, divisor)
}

fn multiples(mut arr: Vec<i64>, divisor: i64) -> Vec<i64> {
    arr.retain(|number| number % divisor == 0);
    if arr.is_empty() { vec![-1] } else { arr }
}

fn sorts_as_text(mut arr: Vec<i64>, divisor: i64) -> Vec<i64> {
    arr.sort_by_cached_key(|number| number.to_string());
    multiples(arr, divisor)
}

fn leaves_it_empty(arr: Vec<i64>, divisor: i64) -> Vec<i64> {
    solution(arr, divisor).into_iter().filter(|&number| number != -1).collect()
}
