//! Add up the digits. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181914, "9로 나눈 나머지", solution)
        .level(0)
        .input(r#"number = ("0" | "{1..9}{text 0..99999 of "0-9"}")"#)
        .example(r#""123""#, "6")
        .example(r#""78720646226947352489""#, "2")
}

fn solution(number: String) -> u32 {
    number.chars().filter_map(|digit| digit.to_digit(10)).sum::<u32>() % 9
}
