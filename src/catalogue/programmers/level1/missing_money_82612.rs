//! Add up the fares, and take away the money. O(count).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    price = 1..2500
    money = 1..10^9
    count = 1..2500
";

const MONEY_LEFT_OVER: Mistake = Mistake::new(
    "money-left-over",
    "돈이 남을 때에도 0이 아니라 두 금액의 차이를 반환하는",
    "return the difference, and not 0, when money is left over",
);

pub fn listing() -> Listing {
    Listing::programmers(82612, "부족한 금액 계산하기", solution)
        .level(1)
        .input(INPUT)
        .example("3, 20, 4", "10")
        .mistake(MONEY_LEFT_OVER, difference)
        .mistake(MONEY_LEFT_OVER, |price, money, count| difference(price, money, count).abs())
        .mistake(OVERFLOW, adds_in_32_bits)
}

fn solution(price: i64, money: i64, count: i64) -> i64 {
    difference(price, money, count).max(0)
}

fn difference(price: i64, money: i64, count: i64) -> i64 {
    (1..=count).map(|ride| price * ride).sum::<i64>() - money
}

fn adds_in_32_bits(price: i64, money: i64, count: i64) -> i64 {
    let fares = difference(price, 0, count) as i32;
    (i64::from(fares) - money).max(0)
}
