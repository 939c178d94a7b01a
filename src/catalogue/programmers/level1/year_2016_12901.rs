//! Count the days since the first of January. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    a = 1..12
    b = 1..31
    where a != 2 or b <= 29
    where b <= 30 or (a != 4 and a != 6 and a != 9 and a != 11)
";

const MONTHS: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const WEEKDAYS: [&str; 7] = ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"];

const NO_LEAP_DAY: Mistake =
    Mistake::new("no-leap-day", "2월을 28일까지로 계산하는", "give February 28 days");
const MONTHS_ALTERNATE: Mistake = Mistake::new(
    "months-alternate",
    "8월부터도 홀수 달은 31일, 짝수 달은 30일까지 있다고 보는",
    "give odd months 31 days and even months 30, even from August on",
);
const NEXT_MONTH: Mistake = Mistake::new(
    "next-month",
    "a월이 아니라 그다음 달 b일의 요일을 구하는",
    "find the weekday of day b in the month after month a",
);
const THURSDAY: Mistake = Mistake::new(
    "thursday",
    "답이 목요일인 날짜를 처리하지 못하는",
    "fail on the dates that are Thursdays",
);

pub fn listing() -> Listing {
    Listing::programmers(12901, "2016년", solution)
        .level(1)
        .input(INPUT)
        .example("5, 24", r#""TUE""#)
        .mistake(NO_LEAP_DAY, |a: usize, b: usize| solution(a, if a > 2 { b + 6 } else { b }))
        .mistake(MONTHS_ALTERNATE, |a: usize, b: usize| {
            solution(a, if a == 9 || a == 11 { b + 6 } else { b })
        })
        .mistake(NEXT_MONTH, |a: usize, b: usize| solution(a + 1, b))
        // There the day of the year is a multiple of seven.
        .missed_case(THURSDAY, |a: usize, b: usize| solution(a, b) == "THU")
}

fn solution(a: usize, b: usize) -> &'static str {
    let days = MONTHS[..a - 1].iter().sum::<usize>() + b - 1;
    WEEKDAYS[days % 7]
}
