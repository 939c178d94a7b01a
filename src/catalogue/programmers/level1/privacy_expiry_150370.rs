//! Turn each date into a count of days, with 28 to a month, and compare. O(terms × privacies).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    today = "{2000..2022}.{("0{1..9}" | "1{0..2}")}.{("0{1..9}" | "{10..28}")}"
    terms = list 1..20 of "{text 1 of "A-Z"} {1..100}"
    privacies = list 1..100 of (
        "{2000..2022}.{("0{1..9}" | "1{0..2}")}.{("0{1..9}" | "{10..28}")} {text 1 of "A-Z"}"
    )
"#;

const PROMISE: Promise = Promise {
    ko: "약관은 겹치지 않고, 개인정보는 그중 하나로 오늘까지 수집되며, 파기할 것이 있어야 합니다.",
    en: "Terms must differ, each record must use one and date from today or before, and one must \
         be due.",
};

const MONTH: usize = 28;
const YEAR: usize = 12 * MONTH;

const CARRIES_ONE_YEAR: Mistake = Mistake::new(
    "carries-one-year",
    "유효기간을 더할 때 해가 두 번 이상 바뀌는 경우를 놓치는",
    "carry at most one year when it adds the months",
);
const DECEMBER: Mistake = Mistake::new(
    "december",
    "유효기간이 12월에 끝날 때 연도나 월을 잘못 계산하는",
    "get the year or the month wrong when a term ends in December",
);
const KEEPS_A_DAY_LONGER: Mistake = Mistake::new(
    "keeps-a-day-longer",
    "바로 오늘부터 파기해야 하는 개인정보를 아직 보관할 수 있다고 보는",
    "keep a record that is due on this very day",
);
const COMPARES_PARTS_ALONE: Mistake = Mistake::new(
    "compares-parts-alone",
    "월이나 일의 수가 오늘보다 작기만 하면 날짜가 지났다고 보는",
    "take a date for past because its month or day is smaller, though the date is later",
);

pub fn listing() -> Listing {
    Listing::programmers(150370, "개인정보 수집 유효기간", solution)
        .level(1)
        .input(INPUT)
        .example(
            concat!(
                r#""2022.05.19", ["A 6","B 12","C 3"], "#,
                r#"["2021.05.02 A","2021.07.01 B","2022.02.19 C","2022.02.20 C"]"#,
            ),
            "[1,3]",
        )
        .example(
            concat!(
                r#""2020.01.01", ["Z 3","D 5"], "#,
                r#"["2019.01.01 D","2019.11.15 Z","2019.08.02 D","2019.07.01 D","2018.12.28 Z"]"#,
            ),
            "[1,4,5]",
        )
        .validator(is_legal, PROMISE)
        .generator(near_expiry)
        // The page's word for "before today" may or may not take in today.
        .avoids(|today: String, _: Json, privacies: Vec<String>| {
            privacies.iter().any(|privacy| privacy.starts_with(&today))
        })
        .mistake(CARRIES_ONE_YEAR, |today: String, terms: Vec<String>, privacies: Vec<String>| {
            by_calendar(&today, &terms, &privacies, |months| {
                if months > 12 { (1, months - 12) } else { (0, months) }
            })
        })
        .mistake(DECEMBER, |today: String, terms: Vec<String>, privacies: Vec<String>| {
            by_calendar(&today, &terms, &privacies, |months| (months / 12, months % 12))
        })
        .mistake(DECEMBER, |today: String, terms: Vec<String>, privacies: Vec<String>| {
            by_calendar(&today, &terms, &privacies, |months| {
                if months > 12 { (months / 12, months % 12) } else { (0, months) }
            })
        })
        .mistake(DECEMBER, |today: String, terms: Vec<String>, privacies: Vec<String>| {
            by_calendar(&today, &terms, &privacies, |months| {
                if months > 12 { (months / 12, (months - 1) % 12 + 1) } else { (0, months) }
            })
        })
        .mistake(KEEPS_A_DAY_LONGER, |today: String, terms: Vec<String>, privacies: Vec<String>| {
            solution(date_of(day_of(&today).saturating_sub(1)), terms, privacies)
        })
        .mistake(COMPARES_PARTS_ALONE, compares_each_part_alone)
}

fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize> {
    let mut expired = Vec::new();
    for (at, privacy) in privacies.iter().enumerate() {
        let months = months_kept(&terms, privacy).expect("its term is listed");
        if day_of(privacy) + months * MONTH <= day_of(&today) {
            expired.push(at + 1);
        }
    }
    expired
}

fn months_kept(terms: &[String], privacy: &str) -> Option<usize> {
    terms.iter().find(|term| privacy.ends_with(&term[..1]))?[2..].parse().ok()
}

/// Days since the first of January 2000, for a text that starts with a date.
fn day_of(date: &str) -> usize {
    let number = |digits: &str| digits.parse::<usize>().expect("it is a date");
    (number(&date[..4]) - 2000) * YEAR + (number(&date[5..7]) - 1) * MONTH + number(&date[8..10])
        - 1
}

fn date_of(day: usize) -> String {
    let [year, month, day] = parts(day);
    format!("{year}.{month:02}.{day:02}")
}

fn parts(day: usize) -> [usize; 3] {
    [2000 + day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1]
}

fn is_legal(today: String, terms: Vec<String>, privacies: Vec<String>) -> bool {
    let is_new = |at: usize| terms[..at].iter().all(|other| other[..1] != terms[at][..1]);
    (0..terms.len()).all(is_new)
        && privacies
            .iter()
            .all(|it| months_kept(&terms, it).is_some() && day_of(it) <= day_of(&today))
        && !solution(today, terms, privacies).is_empty()
}

/// Records that expire within a day, a month or a few years of today, often at the turn of a year.
fn near_expiry(rng: &mut Rng, size: Size) -> Json {
    let (month, day) = (rng.index(12), rng.index(MONTH));
    let today = rng.index(23) * YEAR + rng.pick(&[0, 11, month]) * MONTH + rng.pick(&[0, 27, day]);
    let today = today.max(MONTH);
    let mut kinds: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut kinds);
    let mut terms = Vec::new();
    for &kind in &kinds[..size.count(rng, 1, 20)] {
        let choices = [1 + rng.index(12), 12 * (1 + rng.index(8)), 1 + rng.index(100), 100];
        terms.push((kind, rng.pick(&choices).min(today / MONTH)));
    }
    let mut privacies = Vec::new();
    for at in 0..size.count(rng, 1, 100) {
        let ((kind, months), reach) = (rng.pick(&terms), rng.pick(&[1, 1, MONTH, YEAR, 8 * YEAR]));
        // The first has always expired.
        let later = if at == 0 { 0 } else { rng.index(reach + 1) };
        let day = (today - months * MONTH + later).saturating_sub(rng.index(reach + 1));
        privacies.push(format!("{} {kind}", date_of(day.min(today - 1))));
    }
    rng.shuffle(&mut privacies);
    let terms: Vec<_> = terms.iter().map(|(kind, months)| format!("{kind} {months}")).collect();
    json!([date_of(today), terms, privacies])
}

/// `carry` turns a month that may be past 12 into years to add, and the month that is left.
fn by_calendar(
    today: &str,
    terms: &[String],
    privacies: &[String],
    carry: fn(usize) -> (usize, usize),
) -> Vec<usize> {
    let has_expired = |&number: &usize| {
        let privacy = &privacies[number - 1];
        let [year, month, day] = parts(day_of(privacy));
        let (years, month) = carry(month + months_kept(terms, privacy).unwrap_or(0));
        [year + years, month, day] <= parts(day_of(today))
    };
    (1..=privacies.len()).filter(has_expired).collect()
}

fn compares_each_part_alone(
    today: String,
    terms: Vec<String>,
    privacies: Vec<String>,
) -> Vec<usize> {
    let today = parts(day_of(&today));
    let has_expired = |&number: &usize| {
        let privacy = &privacies[number - 1];
        let last = parts(day_of(privacy) + months_kept(&terms, privacy).unwrap_or(1) * MONTH - 1);
        (0..3).any(|i| last[i] < today[i])
    };
    (1..=privacies.len()).filter(has_expired).collect()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(today: String, terms: Vec<String>, all: Vec<String>) -> Option<Vec<usize>> {
        Some(super::by_calendar(&today, &terms, &all, |months| {
            ((months - 1) / 12, (months - 1) % 12 + 1)
        }))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
