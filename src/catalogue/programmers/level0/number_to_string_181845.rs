//! Write the number out. O(digits).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..10000";

pub fn listing() -> Listing {
    Listing::programmers(181845, "문자열로 변환", solution)
        .level(0)
        .input(INPUT)
        .example("123", r#""123""#)
        .example("2573", r#""2573""#)
}

fn solution(n: i64) -> String {
    n.to_string()
}
