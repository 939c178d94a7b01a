//! Double each element. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "numbers = list 1..1000 of -10000..10000";

pub fn listing() -> Listing {
    Listing::programmers(120809, "배열 두 배 만들기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5]", "[2,4,6,8,10]")
        .example("[1,2,100,-99,1,2,3]", "[2,4,200,-198,2,4,6]")
}

fn solution(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(|element| 2 * element).collect()
}
