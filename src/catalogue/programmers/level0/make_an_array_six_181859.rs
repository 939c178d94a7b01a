//! Run the stack as told. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "arr = list 1..10^6 of 0..1";

pub fn listing() -> Listing {
    Listing::programmers(181859, "배열 만들기 6", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,1,1,0]", "[0,1,0]")
        .example("[0,1,0,1,0]", "[0,1,0,1,0]")
        .example("[0,1,1,0]", "[-1]")
}

fn solution(arr: Vec<i64>) -> Vec<i64> {
    let mut stack = Vec::new();
    for bit in arr {
        if stack.last() == Some(&bit) {
            stack.pop();
        } else {
            stack.push(bit);
        }
    }
    if stack.is_empty() { vec![-1] } else { stack }
}
