//! Add up the digits. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181849, "문자열 정수의 합", solution)
        .level(0)
        .input(r#"num_str = text 3..100 of "0-9""#)
        .example(r#""123456789""#, "45")
        .example(r#""1000000""#, "1")
}

fn solution(num_str: String) -> u32 {
    num_str.chars().filter_map(|digit| digit.to_digit(10)).sum()
}
