//! Join the letters. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181941, "문자 리스트를 문자열로 변환하기", solution)
        .level(0)
        .input(r#"arr = list 1..200 of text 1 of "a-z""#)
        .example(r#"["a","b","c"]"#, r#""abc""#)
}

fn solution(arr: Vec<String>) -> String {
    arr.concat()
}
