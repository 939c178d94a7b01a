//! Keep every `code`-th letter. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    cipher = text 1..1000 of "a-z "
    code = 1..len(cipher)
"#;

pub fn listing() -> Listing {
    Listing::programmers(120892, "암호 해독", solution)
        .level(0)
        .input(INPUT)
        .example(r#""dfjardstddetckdaccccdegk", 4"#, r#""attack""#)
        .example(r#""pfqallllabwaoclk", 2"#, r#""fallback""#)
}

fn solution(cipher: String, code: usize) -> String {
    cipher.chars().skip(code - 1).step_by(code).collect()
}
