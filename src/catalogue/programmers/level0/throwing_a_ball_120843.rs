//! Each throw moves two places round the ring. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    let n = 3..99
    numbers = distinct sorted list n of 1..n
    k = 1..999
";

const LAST_FRIEND: Mistake = Mistake::new(
    "last-friend",
    "마지막 번호의 친구가 던질 차례인 경우를 처리하지 않는",
    "mishandle a throw by the friend with the last number",
);

pub fn listing() -> Listing {
    Listing::programmers(120843, "공 던지기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4], 2", "3")
        .example("[1,2,3,4,5,6], 5", "3")
        .example("[1,2,3], 3", "2")
        .missed_case(LAST_FRIEND, |numbers: Vec<i64>, k| {
            numbers.len() as i64 == solution(numbers, k)
        })
}

fn solution(numbers: Vec<i64>, k: usize) -> i64 {
    numbers[2 * (k - 1) % numbers.len()]
}
