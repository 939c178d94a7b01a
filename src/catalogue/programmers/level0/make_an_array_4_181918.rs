//! A stack that is kept strictly rising. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181918, "배열 만들기 4", solution)
        .level(0)
        .input("arr = list 1..100000 of 1..100000")
        .example("[1,4,2,5,3]", "[1,2,3]")
}

fn solution(arr: Vec<i64>) -> Vec<i64> {
    let mut stack = Vec::new();
    for value in arr {
        while stack.last().is_some_and(|&last| last >= value) {
            stack.pop();
        }
        stack.push(value);
    }
    stack
}
