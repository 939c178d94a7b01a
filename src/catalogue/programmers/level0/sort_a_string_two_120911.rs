//! Make the letters small, and sort them. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const SORTS_BEFORE_LOWERING: Mistake = Mistake::new(
    "sorts-before-lowering",
    "대문자를 소문자보다 앞에 놓고 정렬하는",
    "sort the capitals ahead of the small letters",
);

pub fn listing() -> Listing {
    Listing::programmers(120911, "문자열 정렬하기 (2)", solution)
        .level(0)
        .input(r#"my_string = text 1..99 of "a-zA-Z""#)
        .example(r#""Bcad""#, r#""abcd""#)
        .example(r#""heLLo""#, r#""ehllo""#)
        .example(r#""Python""#, r#""hnopty""#)
        .mistake(SORTS_BEFORE_LOWERING, sorts_first)
}

fn solution(my_string: String) -> String {
    my_string.to_lowercase().chars().sorted().collect()
}

fn sorts_first(my_string: String) -> String {
    my_string.chars().sorted().collect::<String>().to_lowercase()
}
