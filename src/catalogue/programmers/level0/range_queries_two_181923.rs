//! Look through each range for its least number above k. O(nq).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    arr = list 1..1000 of 0..10^6
    queries = list 1..1000 of [s = 0..len(arr)-1, s..len(arr)-1, 0..10^6]
";

const MILLION_AS_NONE: Mistake = Mistake::new(
    "million-as-none",
    "답이 1,000,000이면 답이 없는 것으로 보는",
    "take an answer of 1,000,000 for no answer",
);

pub fn listing() -> Listing {
    Listing::programmers(181923, "수열과 구간 쿼리 2", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,2,4,3], [[0,4,2],[0,3,2],[0,2,2]]", "[3,4,-1]")
        .mistake(MILLION_AS_NONE, takes_a_million_for_none)
}

fn solution(arr: Vec<i64>, queries: Vec<(usize, usize, i64)>) -> Vec<i64> {
    let mut answers = Vec::new();
    for (s, e, k) in queries {
        let above = arr[s..=e].iter().copied().filter(|&value| value > k);
        answers.push(above.min().unwrap_or(-1));
    }
    answers
}

fn takes_a_million_for_none(arr: Vec<i64>, queries: Vec<(usize, usize, i64)>) -> Vec<i64> {
    solution(arr, queries)
        .into_iter()
        .map(|answer| if answer == 1_000_000 { -1 } else { answer })
        .collect()
}
