//! Read both numbers, add them, and write the sum in binary. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    bin1 = ("0" | "1{text 0..9 of "01"}")
    bin2 = ("0" | "1{text 0..9 of "01"}")
"#;

pub fn listing() -> Listing {
    Listing::programmers(120885, "이진수 더하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""10", "11""#, r#""101""#)
        .example(r#""1001", "1111""#, r#""11000""#)
}

fn solution(bin1: String, bin2: String) -> String {
    let value = |binary: &str| i64::from_str_radix(binary, 2).expect("it is binary");
    format!("{:b}", value(&bin1) + value(&bin2))
}
