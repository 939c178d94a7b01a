//! Transform as told; the string shrinks to its logarithm at once. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    s = text 1..150000 of "01"
    where count(s, "1") >= 1
"#;

pub fn listing() -> Listing {
    Listing::programmers(70129, "이진 변환 반복하기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""110010101001""#, "[3,8]")
        .example(r#""01110""#, "[3,3]")
        .example(r#""1111111""#, "[4,1]")
}

fn solution(mut s: String) -> [usize; 2] {
    let (mut rounds, mut zeros) = (0, 0);
    while s != "1" {
        let ones = s.matches('1').count();
        rounds += 1;
        zeros += s.len() - ones;
        s = format!("{ones:b}");
    }
    [rounds, zeros]
}
