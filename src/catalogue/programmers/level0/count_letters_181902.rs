//! Count each letter in turn, the capitals first. O(52 n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"my_string = text 1..1000 of "a-zA-Z""#;

pub fn listing() -> Listing {
    Listing::programmers(181902, "문자 개수 세기", solution).level(0).input(INPUT).example(
        r#""Programmers""#,
        "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,1,0,0,0,0,0,2,0,1,0,0,
         3,1,0,0,0,0,0,0,0]",
    )
}

fn solution(text: String) -> Vec<usize> {
    ('A'..='Z').chain('a'..='z').map(|letter| text.matches(letter).count()).collect()
}
