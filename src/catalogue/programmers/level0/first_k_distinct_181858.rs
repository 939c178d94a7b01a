//! Keep the first of each value, then cut or pad to length k. O(n + k).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    arr = list 1..100000 of 0..100000
    k = 1..1000
";

const LOSES_THE_ORDER: Mistake = Mistake::new(
    "loses-the-order",
    "수를 arr에 나온 순서가 아니라 작은 것부터 뽑는",
    "draw the numbers from the smallest up, and not in the order of arr",
);

pub fn listing() -> Listing {
    Listing::programmers(181858, "무작위로 K개의 수 뽑기", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,1,2,2,3], 3", "[0,1,2]")
        .example("[0,1,1,1,1], 4", "[0,1,-1,-1]")
        .mistake(LOSES_THE_ORDER, |arr: Vec<i64>, k: usize| {
            solution(arr.into_iter().sorted().collect(), k)
        })
}

fn solution(arr: Vec<i64>, k: usize) -> Vec<i64> {
    let mut drawn = arr.into_iter().unique().collect_vec();
    drawn.resize(k, -1);
    drawn
}
