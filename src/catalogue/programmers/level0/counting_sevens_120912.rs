//! Count the sevens among the digits of each number. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "array = list 1..100 of 0..100000";

pub fn listing() -> Listing {
    Listing::programmers(120912, "7의 개수", solution)
        .level(0)
        .input(INPUT)
        .example("[7,77,17]", "4")
        .example("[10,29]", "0")
}

fn solution(array: Vec<i64>) -> usize {
    array.iter().map(|number| number.to_string().matches('7').count()).sum()
}
