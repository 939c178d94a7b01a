//! Compare the last two elements, and append what the rule says. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "num_list = list 2..10 of 1..9";

const EQUAL_ELEMENTS: Mistake = Mistake::new(
    "equal-elements",
    "마지막 두 원소가 같은 경우를 잘못 처리하는",
    "mishandle a list whose last two elements are equal",
);

pub fn listing() -> Listing {
    Listing::programmers(181927, "마지막 두 원소", solution)
        .level(0)
        .input(INPUT)
        .example("[2,1,6]", "[2,1,6,5]")
        .example("[5,2,1,7,5]", "[5,2,1,7,5,10]")
        .missed_case(EQUAL_ELEMENTS, |list: Vec<i64>| list[list.len() - 2] == list[list.len() - 1])
}

fn solution(mut list: Vec<i64>) -> Vec<i64> {
    let (before, last) = (list[list.len() - 2], list[list.len() - 1]);
    list.push(if last > before { last - before } else { 2 * last });
    list
}
