//! Keep the numbers on a stack, from which a Z takes the last. O(n).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    s = "{list 1..100 of ("{-999..999}" | "{-999..999} Z") by " "}"
    where len(s) <= 200
"#;

pub fn listing() -> Listing {
    Listing::programmers(120853, "컨트롤 제트", solution)
        .level(0)
        .input(INPUT)
        .example(r#""1 2 Z 3""#, "4")
        .example(r#""10 20 30 40""#, "100")
        .example(r#""10 Z 20 Z 1""#, "1")
        .example(r#""10 Z 20 Z""#, "0")
        .example(r#""-1 -2 -3 Z""#, "-3")
}

fn solution(s: String) -> i64 {
    let mut added = Vec::new();
    for word in s.split(' ') {
        if word == "Z" {
            added.pop();
        } else {
            added.push(number(word));
        }
    }
    added.iter().sum()
}
