//! Look from the front. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "num_list = list 5..100 of -10..100";

const ZERO_IS_NEGATIVE: Mistake =
    Mistake::new("zero-is-negative", "0도 음수로 보는", "take 0 for a negative number");

pub fn listing() -> Listing {
    Listing::programmers(181896, "첫 번째로 나오는 음수", solution)
        .level(0)
        .input(INPUT)
        .example("[12,4,15,46,38,-2,15]", "5")
        .example("[13,22,53,24,15,6]", "-1")
        .mistake(ZERO_IS_NEGATIVE, |list: Vec<i64>| {
            solution(list.iter().map(|it| it - 1).collect())
        })
}

fn solution(num_list: Vec<i64>) -> i64 {
    num_list.iter().position(|&number| number < 0).map_or(-1, |index| index as i64)
}
