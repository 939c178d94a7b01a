//! Sort those who can attend by rank, and take three. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Promise};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    let n = 3..100
    rank = distinct list n of 1..n
    attendance = list n of (true | false)
";

const PROMISE: Promise = Promise {
    ko: "attendance에는 true가 3개 이상 있어야 합니다.",
    en: "At least three students must be able to attend.",
};

pub fn listing() -> Listing {
    Listing::programmers(181851, "전국 대회 선발 고사", solution)
        .level(0)
        .input(INPUT)
        .example("[3,7,2,5,4,6,1], [false,true,true,true,true,false,false]", "20403")
        .example("[1,2,3], [true,true,true]", "102")
        .example("[6,1,5,2,3,4], [true,false,true,false,false,true]", "50200")
        .validator(is_legal, PROMISE)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(rank: Vec<i64>, attendance: Vec<bool>) -> usize {
    let mut students: Vec<_> = (0..rank.len()).filter(|&student| attendance[student]).collect();
    students.sort_by_key(|&student| rank[student]);
    10000 * students[0] + 100 * students[1] + students[2]
}

fn is_legal(_rank: Vec<i64>, attendance: Vec<bool>) -> bool {
    attendance.into_iter().filter(|&attends| attends).count() >= 3
}

fn sorts_as_text(rank: Vec<i64>, attendance: Vec<bool>) -> usize {
    let students = (0..rank.len()).filter(|&student| attendance[student]);
    let first_three = students.sorted_by_key(|&student| rank[student].to_string()).take(3);
    first_three.fold(0, |code, student| 100 * code + student)
}
