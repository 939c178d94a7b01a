//! Follow the rule until it gives 1. O(steps).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..1000";

pub fn listing() -> Listing {
    Listing::programmers(181919, "콜라츠 수열 만들기", solution)
        .level(0)
        .input(INPUT)
        .example("10", "[10,5,16,8,4,2,1]")
}

fn solution(mut n: i64) -> Vec<i64> {
    let mut sequence = vec![n];
    while n != 1 {
        n = if n % 2 == 0 { n / 2 } else { 3 * n + 1 };
        sequence.push(n);
    }
    sequence
}
