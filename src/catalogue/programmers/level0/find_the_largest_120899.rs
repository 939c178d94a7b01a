//! Find the largest number and its place. O(n).

use itertools::Itertools;

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120899, "가장 큰 수 찾기", solution)
        .level(0)
        .input("array = distinct list 1..100 of 0..1000")
        .example("[1,8,3]", "[8,1]")
        .example("[9,10,11,8]", "[11,2]")
}

fn solution(array: Vec<usize>) -> [usize; 2] {
    let place = array.iter().position_max().unwrap_or_default();
    [array[place], place]
}
