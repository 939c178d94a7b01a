//! Each element comes as many times as its value. O(sum).

use crate::catalogue::listing::Listing;

const INPUT: &str = "arr = list 1..100 of 1..100";

pub fn listing() -> Listing {
    Listing::programmers(181861, "배열의 원소만큼 추가하기", solution)
        .level(0)
        .input(INPUT)
        .example("[5,1,4]", "[5,5,5,5,5,1,4,4,4,4]")
        .example("[6,6]", "[6,6,6,6,6,6,6,6,6,6,6,6]")
        .example("[1]", "[1]")
}

fn solution(arr: Vec<usize>) -> Vec<usize> {
    arr.into_iter().flat_map(|a| vec![a; a]).collect()
}
