//! Rotate the list left by n. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num_list = list 2..30 of 1..9
    n = 1..len(num_list)
";

pub fn listing() -> Listing {
    Listing::programmers(181891, "순서 바꾸기", solution)
        .level(0)
        .input(INPUT)
        .example("[2,1,6], 1", "[1,6,2]")
        .example("[5,2,1,7,5], 3", "[7,5,5,2,1]")
}

fn solution(mut list: Vec<i64>, n: usize) -> Vec<i64> {
    list.rotate_left(n);
    list
}
