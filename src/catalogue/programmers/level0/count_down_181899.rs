//! The range, backwards. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    start_num = 0..50
    end_num = 0..start_num
";

pub fn listing() -> Listing {
    Listing::programmers(181899, "카운트 다운", solution)
        .level(0)
        .input(INPUT)
        .example("10, 3", "[10,9,8,7,6,5,4,3]")
}

fn solution(start_num: i64, end_num: i64) -> Vec<i64> {
    (end_num..=start_num).rev().collect()
}
