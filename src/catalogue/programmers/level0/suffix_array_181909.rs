//! List the suffixes, and sort them. O(n² log n).

use itertools::Itertools;

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"my_string = text 1..100 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(181909, "접미사 배열", solution)
        .level(0)
        .input(INPUT)
        .example(r#""banana""#, r#"["a","ana","anana","banana","na","nana"]"#)
        .example(
            r#""programmers""#,
            r#"["ammers","ers","grammers","mers","mmers","ogrammers","programmers","rammers",
               "rogrammers","rs","s"]"#,
        )
}

fn solution(my_string: String) -> Vec<String> {
    (0..my_string.len()).map(|start| my_string[start..].to_owned()).sorted().collect()
}
