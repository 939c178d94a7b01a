//! Repeat the string. O(k × length).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_string = text 1..100 of "a-z"
    k = 1..100
"#;

pub fn listing() -> Listing {
    Listing::programmers(181940, "문자열 곱하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""string", 3"#, r#""stringstringstring""#)
        .example(r#""love", 10"#, r#""lovelovelovelovelovelovelovelovelovelove""#)
}

fn solution(my_string: String, k: usize) -> String {
    my_string.repeat(k)
}
