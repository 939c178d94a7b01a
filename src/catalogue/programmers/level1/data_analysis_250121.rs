//! Filter the rows by one column, and sort them by another. O(n log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = r#"
    data = list 1..500 of [1..100000, 20000101..29991231, maximum = 1..10000, 1..maximum]
    ext = ("code" | "date" | "maximum" | "remain")
    val_ext = 1..29991231
    sort_by = ("code" | "date" | "maximum" | "remain")
"#;
const PROMISE: Promise = Promise {
    ko: "날짜와 val_ext는 올바른 값이고, 정렬 기준 값은 서로 다르며, 뽑히는 데이터가 있어야 합니다",
    en: "the dates and val_ext are valid, the values to sort by differ, and some row is chosen",
};
const COLUMNS: [&str; 4] = ["code", "date", "maximum", "remain"];

const KEEPS_EQUAL: Mistake = Mistake::new(
    "keeps-equal",
    "값이 val_ext와 같은 데이터도 뽑는",
    "also choose a row whose value equals val_ext",
);

type Row = [i64; 4];

pub fn listing() -> Listing {
    Listing::programmers(250121, "[PCCE 기출문제] 10번 / 데이터 분석", solution)
        .level(1)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(query)
        .example(
            r#"[[1,20300104,100,80],[2,20300804,847,37],[3,20300401,10,8]], "date", 20300501,
               "remain""#,
            "[[3,20300401,10,8],[1,20300104,100,80]]",
        )
        .mistake(KEEPS_EQUAL, keeps_equal)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(mut data: Vec<Row>, ext: String, val_ext: i64, sort_by: String) -> Vec<Row> {
    data.retain(|row| row[column(&ext)] < val_ext);
    data.sort_by_key(|row| row[column(&sort_by)]);
    data
}

fn column(name: &str) -> usize {
    COLUMNS.iter().position(|&other| other == name).unwrap_or_default()
}

fn keeps_equal(data: Vec<Row>, ext: String, val_ext: i64, sort_by: String) -> Vec<Row> {
    solution(data, ext, val_ext + 1, sort_by)
}

fn sorts_as_text(data: Vec<Row>, ext: String, val_ext: i64, sort_by: String) -> Vec<Row> {
    let mut chosen = solution(data, ext, val_ext, sort_by.clone());
    chosen.sort_by_key(|row| row[column(&sort_by)].to_string());
    chosen
}

fn is_legal(data: Vec<Row>, ext: String, val_ext: i64, sort_by: String) -> bool {
    let is_in_range = match ext.as_str() {
        "code" => val_ext <= 100_000,
        "date" => is_date(val_ext),
        _ => val_ext <= 10_000,
    };
    is_in_range
        && data.iter().all(|row| is_date(row[1]))
        && data.iter().map(|row| row[column(&sort_by)]).all_unique()
        && data.iter().any(|row| row[column(&ext)] < val_ext)
}

fn is_date(date: i64) -> bool {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = match month {
        2 => 28 + i64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (1..=12).contains(&month) && (1..=days).contains(&day)
}

fn query(rng: &mut Rng, size: Size) -> Json {
    let (ext, sort_by) = (rng.index(4), rng.index(4));
    let most = if size.is_largest() { 10_000 } else { rng.pick(&[20, 200, 10_000]) };
    let count = size.count(rng, 1, 500);
    let rows = (0..count).map(|_| random_row(rng, most));
    let data: Vec<_> = rows.unique_by(|row| row[sort_by]).unique_by(|row| row[0]).collect();
    let row = if rng.chance(50) { rng.pick(&data) } else { random_row(rng, most) };
    let mut val_ext = row[ext];
    if data.iter().all(|row| row[ext] >= val_ext) {
        val_ext = [100_000, 29_991_231, 10_000, 10_000][ext];
    }
    json!([data, COLUMNS[ext], val_ext, COLUMNS[sort_by]])
}

fn random_row(rng: &mut Rng, most: i64) -> Row {
    let year = 2000 + rng.between(0, most / 10 - 1);
    let date = year * 10_000 + rng.between(1, 12) * 100 + rng.between(1, 28);
    let maximum = rng.between(1, most);
    [rng.between(1, 10 * most), date, maximum, rng.between(1, maximum)]
}
