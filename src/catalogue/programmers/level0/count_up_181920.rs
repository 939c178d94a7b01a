//! List the range. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    start_num = 0..50
    end_num = start_num..50
";

pub fn listing() -> Listing {
    Listing::programmers(181920, "카운트 업", solution)
        .level(0)
        .input(INPUT)
        .example("3, 10", "[3,4,5,6,7,8,9,10]")
}

fn solution(start_num: i64, end_num: i64) -> Vec<i64> {
    (start_num..=end_num).collect()
}
