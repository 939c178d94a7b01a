//! Sort, and take the middle element. O(n log n).

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    array = list 1..99 of -999..999
    where len(array) % 2 == 1
";

pub fn listing() -> Listing {
    Listing::programmers(120811, "중앙값 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,7,10,11]", "7")
        .example("[9,-1,0]", "0")
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(mut array: Vec<i64>) -> i64 {
    array.sort_unstable();
    array[array.len() / 2]
}

fn sorts_as_text(mut array: Vec<i64>) -> i64 {
    array.sort_by_key(i64::to_string);
    array[array.len() / 2]
}
