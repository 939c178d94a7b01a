//! Write each letter n times. O(n × length).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_string = text 2..5 of "a-zA-Z"
    n = 2..10
"#;

pub fn listing() -> Listing {
    Listing::programmers(120825, "문자 반복 출력하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""hello", 3"#, r#""hhheeellllllooo""#)
}

fn solution(text: String, n: usize) -> String {
    text.chars().map(|letter| letter.to_string().repeat(n)).collect()
}
