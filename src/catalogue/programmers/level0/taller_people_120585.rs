//! Count the heights above the given one. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    array = list 1..100 of 1..200
    height = 1..200
";

const COUNTS_EQUALS: Mistake = Mistake::new(
    "counts-equals",
    "머쓱이와 키가 같은 사람도 세는",
    "count those who are just as tall too",
);

pub fn listing() -> Listing {
    Listing::programmers(120585, "머쓱이보다 키 큰 사람", solution)
        .level(0)
        .input(INPUT)
        .example("[149,180,192,170], 167", "3")
        .example("[180,120,140], 190", "0")
        .mistake(COUNTS_EQUALS, |array: Vec<i64>, height: i64| solution(array, height - 1))
}

fn solution(array: Vec<i64>, height: i64) -> usize {
    array.into_iter().filter(|&other| other > height).count()
}
