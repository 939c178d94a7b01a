//! Multiply first, so that integers will do. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    num1 = 1..100
    num2 = 1..100
";

const DIVIDES_AS_INTEGERS: Mistake = Mistake::new(
    "divides-as-integers",
    "1,000을 곱하기 전에 나눗셈의 소수 부분을 버리는",
    "drop the fraction before it multiplies by 1,000",
);

pub fn listing() -> Listing {
    Listing::programmers(120806, "두 수의 나눗셈", solution)
        .level(0)
        .input(INPUT)
        .example("3, 2", "1500")
        .example("7, 3", "2333")
        .example("1, 16", "62")
        .mistake(DIVIDES_AS_INTEGERS, |num1: i64, num2: i64| num1 / num2 * 1000)
}

fn solution(num1: i64, num2: i64) -> i64 {
    num1 * 1000 / num2
}
