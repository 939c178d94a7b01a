//! A cell is 1 where its row equals its column. O(n²).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..100";

pub fn listing() -> Listing {
    Listing::programmers(181833, "특별한 이차원 배열 1", solution)
        .level(0)
        .input(INPUT)
        .example("3", "[[1,0,0],[0,1,0],[0,0,1]]")
        .example(
            "6",
            "[[1,0,0,0,0,0],[0,1,0,0,0,0],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,0,0,0,1,0],[0,0,0,0,0,1]]",
        )
        .example("1", "[[1]]")
}

fn solution(n: usize) -> Vec<Vec<i64>> {
    (0..n).map(|i| (0..n).map(|j| i64::from(i == j)).collect()).collect()
}
