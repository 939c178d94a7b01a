//! Apply the rule to each number. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "arr = list 1..1000000 of 1..100";

pub fn listing() -> Listing {
    Listing::programmers(181882, "조건에 맞게 수열 변환하기 1", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,100,99,98]", "[2,2,6,50,99,49]")
}

fn solution(mut arr: Vec<i64>) -> Vec<i64> {
    for number in &mut arr {
        if *number >= 50 && *number % 2 == 0 {
            *number /= 2;
        } else if *number < 50 && *number % 2 == 1 {
            *number *= 2;
        }
    }
    arr
}
