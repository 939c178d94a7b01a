//! Look through the list. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num_list = list 3..100 of 1..100
    n = 1..100
";

pub fn listing() -> Listing {
    Listing::programmers(181840, "정수 찾기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5], 3", "1")
        .example("[15,98,23,2,15], 20", "0")
}

fn solution(num_list: Vec<i64>, n: i64) -> i64 {
    num_list.contains(&n).into()
}
