//! The length of each string. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str =
    r##"strlist = list 0..10000 of text 1..100 of "a-zA-Z!\"#$%&'()*+,./:;<=>?@[\\]^_`\{|\}~-""##;

// The page gives the list no bounds, and does not say which signs there are.
const GENERATED: &str = r#"strlist = list 1..100 of text 1..100 of "a-zA-Z!?.,@#""#;

pub fn listing() -> Listing {
    Listing::programmers(120854, "배열 원소의 길이", solution)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#"["We","are","the","world!"]"#, "[2,3,3,6]")
        .example(r#"["I","Love","Programmers."]"#, "[1,4,12]")
}

fn solution(strlist: Vec<String>) -> Vec<usize> {
    strlist.iter().map(String::len).collect()
}
