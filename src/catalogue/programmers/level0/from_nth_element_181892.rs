//! Drop the first n - 1 elements. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    num_list = list 2..30 of 1..9
    n = 1..len(num_list)
";

pub fn listing() -> Listing {
    Listing::programmers(181892, "n 번째 원소부터", solution)
        .level(0)
        .input(INPUT)
        .example("[2,1,6], 3", "[6]")
        .example("[5,2,1,7,5], 2", "[2,1,7,5]")
}

fn solution(num_list: Vec<i64>, n: usize) -> Vec<i64> {
    num_list[n - 1..].to_vec()
}
