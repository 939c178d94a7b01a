//! Print one fixed line. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"nothing = text 0 of "a""#;
const LINE: &str = r#"!@#$%^&*(\'"<>?:;"#;

pub fn listing() -> Listing {
    Listing::programmers_printing(181948, "특수문자 출력하기", solution)
        .level(0)
        .input(INPUT)
        .example("", LINE)
}

fn solution(_: &str) -> String {
    format!("{LINE}\n")
}
