//! The sum, divided by the length. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "arr = list 1..100 of -10000..10000";

const DROPS_THE_FRACTION: Mistake = Mistake::new(
    "drops-the-fraction",
    "정수 나눗셈을 해서 평균의 소수 부분을 버리는",
    "divide as integers, and so drop the fraction of the average",
);

pub fn listing() -> Listing {
    Listing::programmers(12944, "평균 구하기", solution)
        .level(1)
        .input(INPUT)
        .example("[1,2,3,4]", "2.5")
        .example("[5,5]", "5")
        .tolerance(1e-6)
        .mistake(DROPS_THE_FRACTION, |arr: Vec<i64>| solution(arr) as i64)
        .mistake(DROPS_THE_FRACTION, |arr: Vec<i64>| solution(arr).floor() as i64)
}

fn solution(arr: Vec<i64>) -> f64 {
    arr.iter().sum::<i64>() as f64 / arr.len() as f64
}
