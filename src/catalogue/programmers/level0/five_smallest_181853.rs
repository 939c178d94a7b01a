//! Sort, and keep the first five. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "num_list = list 6..30 of 1..100";

pub fn listing() -> Listing {
    Listing::programmers(181853, "뒤에서 5등까지", solution)
        .level(0)
        .input(INPUT)
        .example("[12,4,15,46,38,1,14]", "[1,4,12,14,15]")
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(num_list: Vec<i64>) -> Vec<i64> {
    num_list.into_iter().sorted().take(5).collect()
}

fn sorts_as_text(num_list: Vec<i64>) -> Vec<i64> {
    num_list.into_iter().sorted_by_key(i64::to_string).take(5).collect()
}
