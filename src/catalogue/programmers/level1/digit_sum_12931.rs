//! Add up the digits. O(log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::digits;

const LEADING_TEN: Mistake = Mistake::new(
    "leading-ten",
    "맨 앞의 10을 1과 0으로 나누지 않고 한 자리 수처럼 다루는",
    "treat a leading 10 as one digit",
);

pub fn listing() -> Listing {
    Listing::programmers(12931, "자릿수 더하기", solution)
        .level(1)
        .input("n = 1..10^8")
        .example("123", "6")
        .example("987", "24")
        .mistake(
            LEADING_TEN,
            |n: i64| if starts_with_ten(n) { solution(n) + 9 } else { solution(n) },
        )
        .mistake(
            LEADING_TEN,
            |n: i64| if starts_with_ten(n) { solution(n) - 1 } else { solution(n) },
        )
}

fn solution(n: i64) -> i64 {
    digits(n, 10).iter().sum()
}

fn starts_with_ten(n: i64) -> bool {
    n.to_string().starts_with("10")
}
