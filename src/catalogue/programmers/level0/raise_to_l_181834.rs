//! Each letter becomes the later of itself and "l". O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"myString = text 1..100000 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(181834, "l로 만들기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""abcdevwxyz""#, r#""lllllvwxyz""#)
        .example(r#""jjnnllkkmm""#, r#""llnnllllmm""#)
}

fn solution(text: String) -> String {
    text.chars().map(|letter| letter.max('l')).collect()
}
