//! Add up every other number, from each of the two starts. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181887, "홀수 vs 짝수", solution)
        .level(0)
        .input("num_list = list 5..50 of -9..9")
        .example("[4,2,6,1,7,6]", "17")
        .example("[-1,2,5,6,3]", "8")
}

fn solution(num_list: Vec<i64>) -> i64 {
    let sum_from = |start: usize| num_list[start..].iter().step_by(2).sum::<i64>();
    sum_from(0).max(sum_from(1))
}
