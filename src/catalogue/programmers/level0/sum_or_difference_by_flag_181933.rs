//! Add or subtract, as the flag says. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    a = -1000..1000
    b = -1000..1000
    flag = (true | false)
";

pub fn listing() -> Listing {
    Listing::programmers(181933, "flag에 따라 다른 값 반환하기", solution)
        .level(0)
        .input(INPUT)
        .example("-4, 7, true", "3")
        .example("-4, 7, false", "-11")
}

fn solution(a: i64, b: i64, flag: bool) -> i64 {
    if flag { a + b } else { a - b }
}
