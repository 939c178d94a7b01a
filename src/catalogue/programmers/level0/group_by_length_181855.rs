//! Count the strings of each length. O(n).

use itertools::Itertools;

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"strArr = list 1..100000 of text 1..30 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(181855, "문자열 묶기", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["a","bc","d","efg","hi"]"#, "2")
}

fn solution(words: Vec<String>) -> usize {
    words.iter().map(String::len).counts().into_values().max().unwrap_or(0)
}
