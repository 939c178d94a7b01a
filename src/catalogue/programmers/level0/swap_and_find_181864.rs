//! Swap the two letters, and search. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    myString = text 1..100 of "AB"
    pat = text 1..10 of "AB"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181864, "문자열 바꿔서 찾기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""ABBAA", "AABB""#, "1")
        .example(r#""ABAB", "ABAB""#, "0")
}

fn solution(my_string: String, pat: String) -> u8 {
    let swapped: String =
        my_string.chars().map(|letter| if letter == 'A' { 'B' } else { 'A' }).collect();
    swapped.contains(&pat).into()
}
