//! Take the first n. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num_list = list 2..30 of 1..9
    n = 1..len(num_list)
";

pub fn listing() -> Listing {
    Listing::programmers(181889, "n 번째 원소까지", solution)
        .level(0)
        .input(INPUT)
        .example("[2,1,6], 1", "[2]")
        .example("[5,2,1,7,5], 3", "[5,2,1]")
}

fn solution(num_list: Vec<i64>, n: usize) -> Vec<i64> {
    num_list[..n].to_vec()
}
