//! Add up the terms that are marked. O(n).

use crate::catalogue::listing::{Listing, Promise};

const INPUT: &str = "
    a = 1..100
    d = 1..100
    included = list 1..100 of (true | false)
";

const PROMISE: Promise = Promise {
    ko: "included에는 true가 하나 이상 있어야 합니다.",
    en: "At least one of included must be true.",
};

pub fn listing() -> Listing {
    Listing::programmers(181931, "등차수열의 특정한 항만 더하기", solution)
        .level(0)
        .input(INPUT)
        .example("3, 4, [true,false,false,true,true]", "37")
        .example("7, 1, [false,false,false,true,false,false,false]", "10")
        .validator(|_: i64, _: i64, included: Vec<bool>| included.contains(&true), PROMISE)
}

fn solution(a: usize, d: usize, included: Vec<bool>) -> usize {
    (0..included.len()).filter(|&i| included[i]).map(|i| a + d * i).sum()
}
