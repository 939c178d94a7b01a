//! Either way, n goes to the last element and to every second one before it. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    arr = list 1..1000 of 1..1000
    n = 1..1000
";

pub fn listing() -> Listing {
    Listing::programmers(181854, "배열의 길이에 따라 다른 연산하기", solution)
        .level(0)
        .input(INPUT)
        .example("[49,12,100,276,33], 27", "[76,12,127,276,60]")
        .example("[444,555,666,777], 100", "[444,655,666,877]")
}

fn solution(mut arr: Vec<i64>, n: i64) -> Vec<i64> {
    for value in arr.iter_mut().rev().step_by(2) {
        *value += n;
    }
    arr
}
