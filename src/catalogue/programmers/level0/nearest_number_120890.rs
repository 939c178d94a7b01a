//! Take the least by distance, and then by value. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    array = list 1..100 of 1..100
    n = 1..100
";

const TIE_NOT_SMALLER: Mistake = Mistake::new(
    "tie-not-smaller",
    "가장 가까운 수가 둘일 때 더 작은 수를 고르지 않는",
    "fail to take the smaller of two numbers that are equally near",
);

pub fn listing() -> Listing {
    Listing::programmers(120890, "가까운 수", solution)
        .level(0)
        .input(INPUT)
        .example("[3,10,28], 20", "28")
        .example("[10,11,12], 13", "12")
        .mistake(TIE_NOT_SMALLER, first_nearest)
        .mistake(TIE_NOT_SMALLER, |array: Vec<i64>, n| {
            first_nearest(array.into_iter().rev().collect(), n)
        })
        .mistake(TIE_NOT_SMALLER, |array: Vec<i64>, n| {
            first_nearest(array.into_iter().sorted().rev().collect(), n)
        })
}

fn solution(mut array: Vec<i64>, n: i64) -> Option<i64> {
    array.sort_unstable();
    first_nearest(array, n)
}

fn first_nearest(array: Vec<i64>, n: i64) -> Option<i64> {
    array.into_iter().min_by_key(|value| (value - n).abs())
}
