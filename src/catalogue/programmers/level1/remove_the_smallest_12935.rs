//! Find the least number, and keep the others in their order. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "arr = distinct list 1..1000000 of -2147483648..2147483647";
// The page bounds neither the length nor the values.
const GENERATED: &str = "arr = distinct list 1..2000 of -100000..100000";

const SORTS_THE_REST: Mistake = Mistake::new(
    "sorts-the-rest",
    "남은 수의 원래 순서를 지키지 않고 정렬하는",
    "sort the numbers that are left, and not keep their order",
);
const REMOVES_THE_LAST: Mistake = Mistake::new(
    "removes-the-last",
    "가장 작은 수가 아니라 맨 뒤의 수를 제거하는",
    "remove the last number, and not the smallest",
);
const SINGLE_NUMBER: Mistake = Mistake::new(
    "single-number",
    "수가 하나뿐이어서 빈 배열이 되는 경우를 제대로 처리하지 않는",
    "mishandle a list of one number, of which nothing is left",
);

pub fn listing() -> Listing {
    Listing::programmers(12935, "제일 작은 수 제거하기", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example("[4,3,2,1]", "[4,3,2]")
        .example("[10]", "[-1]")
        .mistake(SORTS_THE_REST, sorts_descending)
        .mistake(SORTS_THE_REST, |arr: Vec<i64>| {
            sorts_descending(arr).into_iter().rev().collect::<Vec<_>>()
        })
        .mistake(REMOVES_THE_LAST, |arr: Vec<i64>| without(&arr, arr.last()))
        .missed_case(SINGLE_NUMBER, |arr: Vec<i64>| arr.len() == 1)
}

fn solution(arr: Vec<i64>) -> Vec<i64> {
    without(&arr, arr.iter().min())
}

fn without(arr: &[i64], removed: Option<&i64>) -> Vec<i64> {
    if arr.len() == 1 {
        return vec![-1];
    }
    arr.iter().filter(|&number| Some(number) != removed).copied().collect()
}

fn sorts_descending(mut arr: Vec<i64>) -> Vec<i64> {
    arr.sort_unstable_by(|one, other| other.cmp(one));
    solution(arr)
}
