//! Sort the rows, and combine the sums of remainders as told. O(n log n + nm).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let width = 1..500
    data = list 1..2500 of list width of 1..10^6
    col = 1..width
    row_begin = 1..len(data)
    row_end = row_begin..len(data)
    where distinct(column(data, 0))
";

const TIES_MISORDERED: Mistake = Mistake::new(
    "ties-misordered",
    "col번째 컬럼의 값이 같은 튜플을 기본키의 내림차순으로 놓지 않는",
    "not put rows that tie in column col in falling order of their keys",
);
const THREE_COLUMNS: Mistake = Mistake::new(
    "three-columns",
    "컬럼이 예시처럼 항상 3개라고 가정하는",
    "assume that the table has three columns, as in the example",
);
const END_ROWS_ONLY: Mistake = Mistake::new(
    "end-rows-only",
    "row_begin번째 행과 row_end번째 행, 둘만 XOR하는",
    "combine just the two rows row_begin and row_end",
);
const LEAVES_OUT_LAST_ROW: Mistake =
    Mistake::new("leaves-out-last-row", "row_end번째 행을 빼고 계산하는", "leave out row row_end");

pub fn listing() -> Listing {
    Listing::programmers(147354, "테이블 해시 함수", solution)
        .level(2)
        .input(INPUT)
        .example("[[2,2,6],[1,5,10],[4,2,9],[3,8,3]], 2, 2, 3", "4")
        .shape("tied-rows", Scope::Aimed, table)
        .shape("table", Scope::Random, table)
        .shape("largest-table", Scope::Large, table)
        .mistake(TIES_MISORDERED, hash)
        .mistake(TIES_MISORDERED, ties_by_rising_key)
        .mistake(THREE_COLUMNS, sums_three_columns)
        .mistake(END_ROWS_ONLY, |data: Vec<Vec<i64>>, col, begin, end| {
            solution(data.clone(), col, begin, begin) ^ solution(data, col, end, end)
        })
        .mistake(LEAVES_OUT_LAST_ROW, |data, col, begin, end: usize| {
            solution(data, col, begin, end - 1)
        })
}

fn solution(mut data: Vec<Vec<i64>>, col: usize, row_begin: usize, row_end: usize) -> i64 {
    data.sort_by_key(|row| -row[0]);
    hash(data, col, row_begin, row_end)
}

/// Ties stay in their order.
fn hash(mut data: Vec<Vec<i64>>, col: usize, row_begin: usize, row_end: usize) -> i64 {
    data.sort_by_key(|row| row[col - 1]);
    let mut hash = 0;
    for i in row_begin..=row_end {
        hash ^= data[i - 1].iter().map(|value| value % i as i64).sum::<i64>();
    }
    hash
}

fn ties_by_rising_key(mut data: Vec<Vec<i64>>, col: usize, begin: usize, end: usize) -> i64 {
    data.sort_by_key(|row| row[0]);
    hash(data, col, begin, end)
}

/// Different keys, and often few values in the other columns, so that rows tie.
fn table(rng: &mut Rng, size: Size) -> Json {
    let height = size.count(rng, 1, 2500);
    let width = if size.is_largest() { size.count(rng, 1, 500) } else { 1 + rng.index(5) };
    let (most, gap) = (rng.pick(&[3, 20, 1_000_000]), rng.pick(&[1, 400]));
    let (mut data, mut key) = (Vec::new(), 0);
    for _ in 0..height {
        key += rng.roll(1..=gap);
        data.push([key].into_iter().chain(rng.rolls(width as u32 - 1, 1..=most)).collect_vec());
    }
    rng.shuffle(&mut data);
    let (one, other) = (1 + rng.index(height), 1 + rng.index(height));
    json!([data, 1 + rng.index(width), one.min(other), one.max(other)])
}

fn sums_three_columns(mut data: Vec<Vec<i64>>, col: usize, begin: usize, end: usize) -> i64 {
    data.sort_by_key(|row| (row[col - 1], -row[0]));
    let sum = |i: usize| data[i - 1].iter().take(3).map(|value| value % i as i64).sum::<i64>();
    (begin..=end).fold(0, |hash, i| hash ^ sum(i))
}
