//! Two centimetres for each letter. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"message = text 1..50 of "a-zA-Z!~ ""#;

pub fn listing() -> Listing {
    Listing::programmers(120898, "편지", solution)
        .level(0)
        .input(INPUT)
        .example(r#""happy birthday!""#, "30")
        .example(r#""I love you~""#, "22")
}

fn solution(message: String) -> usize {
    2 * message.len()
}
