//! Keep each digit that differs from the one before it. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "arr = list 1..1000000 of 0..9";

const FIRST_ZERO_LOST: Mistake = Mistake::new(
    "first-zero-lost",
    "배열이 0으로 시작하면 그 0을 빠뜨리는",
    "lose the 0 that the array starts with",
);
const ENDS_COMPARED: Mistake = Mistake::new(
    "ends-compared",
    "배열의 첫 원소와 마지막 원소도 이웃으로 보고 비교하는",
    "compare the first element with the last, as if they were neighbours",
);
const ALL_REPEATS_DROPPED: Mistake = Mistake::new(
    "all-repeats-dropped",
    "연속하지 않고 떨어져 있는 같은 숫자까지 지우는",
    "remove repeats that are not next to each other too",
);

pub fn listing() -> Listing {
    Listing::programmers(12906, "같은 숫자는 싫어", solution)
        .level(1)
        .input(INPUT)
        .example("[1,1,3,3,0,1,1]", "[1,3,0,1]")
        .example("[4,4,4,3,3]", "[4,3]")
        .time_limits(EFFICIENCY_TEST)
        .mistake(FIRST_ZERO_LOST, |arr: Vec<i64>| after(0, arr))
        .mistake(ENDS_COMPARED, |arr: Vec<i64>| after(arr[arr.len() - 1], arr))
        .mistake(ALL_REPEATS_DROPPED, |arr: Vec<i64>| arr.into_iter().unique().collect_vec())
}

fn solution(mut arr: Vec<i64>) -> Vec<i64> {
    arr.dedup();
    arr
}

/// As if `previous` stood before the array.
fn after(previous: i64, arr: Vec<i64>) -> Vec<i64> {
    solution(arr).into_iter().skip_while(|&digit| digit == previous).collect()
}
