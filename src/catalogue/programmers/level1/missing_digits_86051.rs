//! Add up the digits that the list lacks. O(1).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(86051, "없는 숫자 더하기", solution)
        .level(1)
        .input("numbers = distinct list 1..9 of 0..9")
        .example("[1,2,3,4,6,7,8,0]", "14")
        .example("[5,8,4,0,6,7,9]", "6")
}

fn solution(numbers: Vec<i64>) -> i64 {
    (0..=9).filter(|digit| !numbers.contains(digit)).sum()
}
