//! Small letters at even indexes, and capitals at odd ones. O(letters).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"strArr = list 1..20 of text 1..20 of "a-zA-Z""#;

pub fn listing() -> Listing {
    Listing::programmers(181875, "배열에서 문자열 대소문자 변환하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["AAA","BBB","CCC","DDD"]"#, r#"["aaa","BBB","ccc","DDD"]"#)
        .example(r#"["aBc","AbC"]"#, r#"["abc","ABC"]"#)
}

fn solution(mut words: Vec<String>) -> Vec<String> {
    for (i, word) in words.iter_mut().enumerate() {
        if i % 2 == 0 {
            word.make_ascii_lowercase();
        } else {
            word.make_ascii_uppercase();
        }
    }
    words
}
