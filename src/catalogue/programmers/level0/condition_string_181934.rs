//! Equal numbers are settled by eq, and others by ineq. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    ineq = ("<" | ">")
    eq = ("=" | "!")
    n = 1..100
    m = 1..100
"#;

pub fn listing() -> Listing {
    Listing::programmers(181934, "조건 문자열", solution)
        .level(0)
        .input(INPUT)
        .example(r#""<", "=", 20, 50"#, "1")
        .example(r#"">", "!", 41, 78"#, "0")
}

fn solution(ineq: String, eq: String, n: i64, m: i64) -> i64 {
    let holds = if n == m {
        eq == "="
    } else if ineq == "<" {
        n < m
    } else {
        n > m
    };
    holds.into()
}
