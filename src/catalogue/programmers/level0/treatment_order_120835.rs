//! A patient's turn is the number of patients who are at least as urgent. O(n²).

use itertools::Itertools;

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "emergency = distinct list 1..10 of 1..100";

pub fn listing() -> Listing {
    Listing::programmers(120835, "진료순서 정하기", solution)
        .level(0)
        .input(INPUT)
        .example("[3,76,24]", "[3,1,2]")
        .example("[1,2,3,4,5,6,7]", "[7,6,5,4,3,2,1]")
        .example("[30,10,23,6,100]", "[2,4,3,5,1]")
        .mistake(SORTS_AS_TEXT, |emergency: Vec<i64>| {
            turns(&emergency.iter().map(i64::to_string).collect_vec())
        })
}

fn solution(emergency: Vec<i64>) -> Vec<usize> {
    turns(&emergency)
}

fn turns(emergency: &[impl Ord]) -> Vec<usize> {
    emergency.iter().map(|own| emergency.iter().filter(|&other| other >= own).count()).collect()
}
