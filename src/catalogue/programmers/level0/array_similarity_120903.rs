//! Count the words of one list that the other has. O(n²).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    s1 = distinct list 1..100 of text 1..10 of "a-z"
    s2 = distinct list 1..100 of (from s1 | text 1..10 of "a-z")
"#;

pub fn listing() -> Listing {
    Listing::programmers(120903, "배열의 유사도", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["a","b","c"], ["com","b","d","p","c"]"#, "2")
        .example(r#"["n","omg"], ["m","dot"]"#, "0")
}

fn solution(s1: Vec<String>, s2: Vec<String>) -> usize {
    s1.iter().filter(|word| s2.contains(word)).count()
}
