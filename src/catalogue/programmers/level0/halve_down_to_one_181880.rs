//! Each halving drops one binary digit. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "num_list = list 3..15 of 1..30";

pub fn listing() -> Listing {
    Listing::programmers(181880, "1로 만들기", solution)
        .level(0)
        .input(INPUT)
        .example("[12,4,15,1,14]", "11")
}

fn solution(num_list: Vec<u32>) -> u32 {
    num_list.into_iter().map(u32::ilog2).sum()
}
