//! Sort, and drop the first five. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "num_list = list 6..30 of 1..100";

pub fn listing() -> Listing {
    Listing::programmers(181852, "뒤에서 5등 위로", solution)
        .level(0)
        .input(INPUT)
        .example("[12,4,15,46,38,1,14,56,32,10]", "[15,32,38,46,56]")
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(num_list: Vec<i64>) -> Vec<i64> {
    num_list.into_iter().sorted().skip(5).collect()
}

fn sorts_as_text(num_list: Vec<i64>) -> Vec<i64> {
    num_list.into_iter().sorted_by_key(i64::to_string).skip(5).collect()
}
