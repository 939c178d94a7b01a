//! Multiply or add, by the parity of k. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    arr = list 1..1000000 of 1..100
    k = 1..100
";

pub fn listing() -> Listing {
    Listing::programmers(181835, "조건에 맞게 수열 변환하기 3", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,100,99,98], 3", "[3,6,9,300,297,294]")
        .example("[1,2,3,100,99,98], 2", "[3,4,5,102,101,100]")
}

fn solution(arr: Vec<i64>, k: i64) -> Vec<i64> {
    arr.iter().map(|value| if k % 2 == 1 { value * k } else { value + k }).collect()
}
