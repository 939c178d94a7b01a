//! Reverse the list. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120821, "배열 뒤집기", solution)
        .level(0)
        .input("num_list = list 1..1000 of 0..1000")
        .example("[1,2,3,4,5]", "[5,4,3,2,1]")
        .example("[1,1,1,1,1,2]", "[2,1,1,1,1,1]")
        .example("[1,0,1,1,1,3,5]", "[5,3,1,1,1,0,1]")
}

fn solution(mut num_list: Vec<i64>) -> Vec<i64> {
    num_list.reverse();
    num_list
}
