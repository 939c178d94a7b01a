//! The larger of the two numbers written together and twice their product. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::number;

const INPUT: &str = "
    a = 1..9999
    b = 1..9999
";

pub fn listing() -> Listing {
    Listing::programmers(181938, "두 수의 연산값 비교하기", solution)
        .level(0)
        .input(INPUT)
        .example("2, 91", "364")
        .example("91, 2", "912")
}

fn solution(a: i64, b: i64) -> i64 {
    number(&format!("{a}{b}")).max(2 * a * b)
}
