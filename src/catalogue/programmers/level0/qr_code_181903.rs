//! Every q-th letter, from index r. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    q = 1..20
    r = 0..q-1
    code = text r+1..1000 of "a-z"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181903, "qr code", solution)
        .level(0)
        .input(INPUT)
        .example(r#"3, 1, "qjnwezgrpirldywt""#, r#""jerry""#)
        .example(r#"1, 0, "programmers""#, r#""programmers""#)
}

fn solution(q: usize, r: usize, code: String) -> String {
    code.chars().skip(r).step_by(q).collect()
}
