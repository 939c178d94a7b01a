//! Find the first "l" or "r", and keep that side of it. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"str_list = list 1..20 of text 1 of "udlr""#;

const NEITHER: Mistake = Mistake::new(
    "neither",
    "\"l\"도 \"r\"도 없는 경우를 처리하지 못하는",
    "mishandle a list with neither \"l\" nor \"r\"",
);

pub fn listing() -> Listing {
    Listing::programmers(181890, "왼쪽 오른쪽", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["u","u","l","r"]"#, r#"["u","u"]"#)
        .example(r#"["l"]"#, "[]")
        .missed_case(NEITHER, |keys: Vec<String>| keys.iter().all(|key| key == "u" || key == "d"))
}

fn solution(keys: Vec<String>) -> Vec<String> {
    match keys.iter().position(|key| key == "l" || key == "r") {
        Some(place) if keys[place] == "l" => keys[..place].to_vec(),
        Some(place) => keys[place + 1..].to_vec(),
        None => Vec::new(),
    }
}
