//! Someone born in 2022 is 1. O(1).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120820, "나이 출력", solution)
        .level(0)
        .input("age = 1..120")
        .example("40", "1983")
        .example("23", "2000")
}

fn solution(age: i64) -> i64 {
    2023 - age
}
