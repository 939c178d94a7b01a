//! Count each value, and see how many have the highest count. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "array = list 1..99 of 0..999";

const EARLY_TIE: Mistake = Mistake::new(
    "early-tie",
    "최빈값이 아닌 값들끼리 나온 횟수가 같아도 -1을 반환하는",
    "return -1 for a tie between values that are not the most frequent",
);
const ONE_VALUE: Mistake = Mistake::new(
    "one-value",
    "같은 값만 여러 개 들어 있는 배열을 처리하지 못하는",
    "mishandle an array that repeats a single value",
);

pub fn listing() -> Listing {
    Listing::programmers(120812, "최빈값 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,3,3,4]", "3")
        .example("[1,1,2,2]", "-1")
        .example("[1]", "1")
        .shape("few-values", Scope::Aimed, few_values)
        .shape("long-few-values", Scope::Random, few_values)
        .mistake(EARLY_TIE, gives_up_at_any_tie)
        .missed_case(ONE_VALUE, |array: Vec<i64>| array.len() > 1 && array.iter().all_equal())
}

fn solution(array: Vec<i64>) -> i64 {
    let modes = array.into_iter().counts().into_iter().max_set_by_key(|&(_, count)| count);
    if modes.len() == 1 { modes[0].0 } else { -1 }
}

/// Goes through the values in rising order, and stops at the first that ties with the best so far.
fn gives_up_at_any_tie(array: Vec<i64>) -> i64 {
    let (mut mode, mut most) = (0, 0);
    for (value, count) in array.into_iter().counts().into_iter().sorted() {
        if count == most {
            return -1;
        }
        if count > most {
            (mode, most) = (value, count);
        }
    }
    mode
}

fn few_values(rng: &mut Rng, size: Size) -> Json {
    let values = [0, 999, rng.roll(1..=9), rng.roll(1..=998)];
    let array: Vec<u32> = (0..size.count(rng, 1, 99)).map(|_| rng.pick(&values)).collect();
    json!([array])
}
