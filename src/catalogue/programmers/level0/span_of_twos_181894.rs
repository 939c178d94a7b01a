//! Keep all from the first 2 to the last. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "arr = list 1..100000 of 1..10";

pub fn listing() -> Listing {
    Listing::programmers(181894, "2의 영역", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,1,4,5,2,9]", "[2,1,4,5,2]")
        .example("[1,2,1]", "[2]")
        .example("[1,1,1]", "[-1]")
        .example("[1,2,1,2,1,10,2,1]", "[2,1,2,1,10,2]")
}

fn solution(arr: Vec<i64>) -> Vec<i64> {
    let first = arr.iter().position(|&value| value == 2);
    let last = arr.iter().rposition(|&value| value == 2);
    match first.zip(last) {
        Some((first, last)) => arr[first..=last].to_vec(),
        None => vec![-1],
    }
}
