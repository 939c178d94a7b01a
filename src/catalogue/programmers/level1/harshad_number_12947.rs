//! Divide the number by the sum of its digits. O(log x).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::digits;

const TWO_DIGITS_ONLY: Mistake = Mistake::new(
    "two-digits-only",
    "x가 두 자리 수라고 보고 자릿수의 합을 구하는",
    "add up the digits as if x had only two",
);
const ALWAYS_TRUE: Mistake = Mistake::new(
    "always-true",
    "자릿수의 합으로 나누어떨어지지 않는 수에도 항상 true를 반환하는",
    "return true for every number, even one that its digits' sum does not divide",
);

pub fn listing() -> Listing {
    Listing::programmers(12947, "하샤드 수", solution)
        .level(1)
        .input("x = 1..10000")
        .example("10", "true")
        .example("12", "true")
        .example("11", "false")
        .example("13", "false")
        .mistake(TWO_DIGITS_ONLY, |x: i64| x % (x / 10 + x % 10) == 0)
        .mistake(ALWAYS_TRUE, |_: i64| true)
}

fn solution(x: i64) -> bool {
    x % digits(x, 10).iter().sum::<i64>() == 0
}
