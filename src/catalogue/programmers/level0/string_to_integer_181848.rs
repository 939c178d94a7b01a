//! Parse the digits. O(n).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = r#"n_str = text 1..5 of "0-9""#;

pub fn listing() -> Listing {
    Listing::programmers(181848, "문자열을 정수로 변환하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""10""#, "10")
        .example(r#""8542""#, "8542")
}

fn solution(n_str: String) -> i64 {
    number(&n_str)
}
