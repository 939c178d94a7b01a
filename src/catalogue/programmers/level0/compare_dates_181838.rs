//! Compare the years, then the months, then the days. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::tools::number;

const INPUT: &str = "
    date1 = [0..10000, 1..12, 1..31]
    date2 = [0..10000, 1..12, 1..31]
";
const MOST_DAYS: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const PROMISE: Promise = Promise {
    ko: "day는 그 달에 있는 날짜여야 합니다.",
    en: "Each day must be one that its month has.",
};

const ANY_SMALLER_PART: Mistake = Mistake::new(
    "any-smaller-part",
    "연도나 월이 더 늦은데도 그 뒤의 값이 작으면 앞선 날짜로 보는",
    "call a date earlier if any of its parts is smaller, even after a larger one",
);
const JOINS_THE_DIGITS: Mistake = Mistake::new(
    "joins-the-digits",
    "자릿수를 맞추지 않고 연, 월, 일을 이어 붙여 비교하는",
    "join the year, month and day without padding them",
);

type Date = [usize; 3];

pub fn listing() -> Listing {
    Listing::programmers(181838, "날짜 비교하기", solution)
        .level(0)
        .input(INPUT)
        .example("[2021,12,28], [2021,12,29]", "1")
        .example("[1024,10,24], [1024,10,24]", "0")
        .validator(
            |date1: Date, date2: Date| {
                [date1, date2].iter().all(|&[_, month, day]| day <= MOST_DAYS[month - 1])
            },
            PROMISE,
        )
        .avoids(|date1: Date, date2: Date| is_false_leap_day(date1) || is_false_leap_day(date2))
        .shape("close-dates", Scope::Aimed, close_dates)
        .mistake(ANY_SMALLER_PART, |date1: Date, date2: Date| {
            i64::from((0..3).any(|i| date1[i] < date2[i]))
        })
        .mistake(JOINS_THE_DIGITS, |date1: Date, date2: Date| {
            i64::from(joined(date1) < joined(date2))
        })
}

fn solution(date1: Date, date2: Date) -> i64 {
    i64::from(date1 < date2)
}

fn joined([year, month, day]: Date) -> i64 {
    number(&format!("{year}{month}{day}"))
}

/// The page does not say whether a day depends on the year too.
fn is_false_leap_day([year, month, day]: Date) -> bool {
    [month, day] == [2, 29] && (year % 4 != 0 || year % 100 == 0 && year % 400 != 0)
}

/// Around the turn of a month or of a year.
fn close_dates(rng: &mut Rng, _: Size) -> Json {
    let (year, month) = (rng.index(10000), rng.index(12));
    json!([(); 2].map(|()| {
        let months = month + rng.index(2);
        let last_day = MOST_DAYS[months % 12];
        let any_day = 1 + rng.index(last_day);
        [year + months / 12, months % 12 + 1, rng.pick(&[1, any_day, last_day])]
    }))
}
