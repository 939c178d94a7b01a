//! Step through the list by n. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num_list = list 5..20 of 1..9
    n = 1..4
";

pub fn listing() -> Listing {
    Listing::programmers(181888, "n개 간격의 원소들", solution)
        .level(0)
        .input(INPUT)
        .example("[4,2,6,1,7,6], 2", "[4,6,7]")
        .example("[4,2,6,1,7,6], 4", "[4,7]")
}

fn solution(num_list: Vec<i64>, n: usize) -> Vec<i64> {
    num_list.into_iter().step_by(n).collect()
}
