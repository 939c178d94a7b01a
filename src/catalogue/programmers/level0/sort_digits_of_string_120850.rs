//! Pick out the digits, and sort them. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Promise};

const INPUT: &str = r#"my_string = text 1..100 of "0-9a-z""#;
const PROMISE: Promise = Promise {
    ko: "숫자가 하나 이상 있어야 합니다.",
    en: "There must be at least one digit.",
};

pub fn listing() -> Listing {
    Listing::programmers(120850, "문자열 정렬하기 (1)", solution)
        .level(0)
        .input(INPUT)
        .example(r#""hi12392""#, "[1,2,2,3,9]")
        .example(r#""p2o4i8gj2""#, "[2,2,4,8]")
        .example(r#""abcde0""#, "[0]")
        .validator(|my_string: String| !solution(my_string).is_empty(), PROMISE)
}

fn solution(my_string: String) -> Vec<u32> {
    my_string.chars().filter_map(|letter| letter.to_digit(10)).sorted().collect()
}
