//! Add from the front until the sum passes n. O(length).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    numbers = list 1..100 of 1..100
    n = 0..sum(numbers)-1
";

const STOPS_AT_EQUAL: Mistake =
    Mistake::new("stops-at-equal", "합이 n과 같을 때도 멈추는", "stop when the sum only equals n");

pub fn listing() -> Listing {
    Listing::programmers(181884, "n보다 커질 때까지 더하기", solution)
        .level(0)
        .input(INPUT)
        .example("[34,5,71,29,100,34], 123", "139")
        .example("[58,44,27,10,100], 139", "239")
        .mistake(STOPS_AT_EQUAL, |numbers, n: i64| solution(numbers, n - 1))
        .mistake(STOPS_AT_EQUAL, |numbers, n: i64| solution(numbers, 0.max(n - 1)))
}

fn solution(numbers: Vec<i64>, n: i64) -> i64 {
    let mut sum = 0;
    for number in numbers {
        if sum <= n {
            sum += number;
        }
    }
    sum
}
