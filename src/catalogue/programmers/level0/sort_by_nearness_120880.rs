//! Sort by the distance from n, and then from the larger. O(n log n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    numlist = distinct list 1..100 of 1..10000
    n = 1..10000
";

const TIES_UNORDERED: Mistake = Mistake::new(
    "ties-unordered",
    "거리가 같은 두 수를 크기가 아니라 주어진 위치에 따라 배치하는",
    "order two equally near numbers by their places in the list, and not by size",
);

pub fn listing() -> Listing {
    Listing::programmers(120880, "특이한 정렬", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5,6], 4", "[4,5,3,6,2,1]")
        .example("[10000,20,36,47,40,6,10,7000], 30", "[36,40,20,47,10,6,7000,10000]")
        .mistake(TIES_UNORDERED, leaves_ties_as_given)
        .mistake(TIES_UNORDERED, |numlist: Vec<i64>, n| {
            leaves_ties_as_given(numlist.into_iter().rev().collect(), n)
        })
}

fn solution(mut numlist: Vec<i64>, n: i64) -> Vec<i64> {
    numlist.sort_by_key(|value| ((value - n).abs(), -value));
    numlist
}

fn leaves_ties_as_given(mut numlist: Vec<i64>, n: i64) -> Vec<i64> {
    numlist.sort_by_key(|value| (value - n).abs());
    numlist
}
