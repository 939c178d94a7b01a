//! Split at the spaces, and apply the sign. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = r#"binomial = "{0..40000} {("+" | "-" | "*")} {0..40000}""#;

pub fn listing() -> Listing {
    Listing::programmers(181865, "간단한 식 계산하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""43 + 12""#, "55")
        .example(r#""0 - 7777""#, "-7777")
        .example(r#""40000 * 40000""#, "1600000000")
}

fn solution(binomial: String) -> i64 {
    let words: Vec<&str> = binomial.split(' ').collect();
    let (a, b) = (number(words[0]), number(words[2]));
    match words[1] {
        "+" => a + b,
        "-" => a - b,
        _ => a * b,
    }
}
