//! Write each digit as a letter. O(digits).

use crate::catalogue::listing::Listing;

const INPUT: &str = "age = 1..1000";

pub fn listing() -> Listing {
    Listing::programmers(120834, "외계행성의 나이", solution)
        .level(0)
        .input(INPUT)
        .example("23", r#""cd""#)
        .example("51", r#""fb""#)
        .example("100", r#""baa""#)
}

fn solution(age: i64) -> String {
    age.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}
