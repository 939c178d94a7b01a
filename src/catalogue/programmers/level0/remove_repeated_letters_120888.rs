//! Keep the first of each letter. O(n).

use itertools::Itertools;

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"my_string = text 1..110 of "a-zA-Z ""#;

pub fn listing() -> Listing {
    Listing::programmers(120888, "중복된 문자 제거", solution)
        .level(0)
        .input(INPUT)
        .example(r#""people""#, r#""peol""#)
        .example(r#""We are the world""#, r#""We arthwold""#)
}

fn solution(my_string: String) -> String {
    my_string.chars().unique().collect()
}
