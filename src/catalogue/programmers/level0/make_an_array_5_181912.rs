//! Read the same piece of each string as a number. O(n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    let start = 0..99
    let length = 1..8
    intStrs = list 1..10000 of text start+length..120 of "0-9"
    k = 10^(length-1)..10^length-1
    s = start
    l = length
"#;

const KEEPS_EQUAL: Mistake =
    Mistake::new("keeps-equal", "k와 같은 값도 담는", "keep a value that is equal to k");

pub fn listing() -> Listing {
    Listing::programmers(181912, "배열 만들기 5", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["0123456789","9876543210","9999999999999"], 50000, 5, 5"#, "[56789,99999]")
        .mistake(KEEPS_EQUAL, |int_strs, k: i64, s, l| solution(int_strs, k - 1, s, l))
}

fn solution(int_strs: Vec<String>, k: i64, s: usize, l: usize) -> Vec<i64> {
    int_strs.iter().map(|text| number(&text[s..s + l])).filter(|&value| value > k).collect()
}
