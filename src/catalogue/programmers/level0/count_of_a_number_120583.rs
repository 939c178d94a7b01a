//! Count the elements that equal n. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    array = list 1..100 of 0..1000
    n = 0..1000
";

pub fn listing() -> Listing {
    Listing::programmers(120583, "중복된 숫자 개수", solution)
        .level(0)
        .input(INPUT)
        .example("[1,1,2,3,4,5], 1", "2")
        .example("[0,2,3,4], 1", "0")
}

fn solution(array: Vec<i64>, n: i64) -> usize {
    array.into_iter().filter(|&element| element == n).count()
}
