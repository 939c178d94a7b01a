//! Search the digits from the left, counting from 1. O(digits).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    num = 1..999999
    k = 0..9
";

const MISSES_FIRST_DIGIT: Mistake = Mistake::new(
    "misses-first-digit",
    "k가 맨 앞자리에 있으면 없다고 보는",
    "find no k when it is the very first digit",
);

pub fn listing() -> Listing {
    Listing::programmers(120904, "숫자 찾기", solution)
        .level(0)
        .input(INPUT)
        .example("29183, 1", "3")
        .example("232443, 4", "4")
        .example("123456, 7", "-1")
        .mistake(MISSES_FIRST_DIGIT, |num: i64, k: i64| match solution(num, k) {
            1 => -1,
            place => place,
        })
}

fn solution(num: i64, k: i64) -> i64 {
    num.to_string().find(&k.to_string()).map_or(-1, |place| place as i64 + 1)
}
