//! Count the boxes from `num` on that stand in its column. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    n = 2..100
    w = 1..10
    num = 1..n
";

const FULL_TOP_ROW: Mistake = Mistake::new(
    "full-top-row",
    "맨 위층이 가득 찬 경우에 상자를 하나 적게 세는",
    "count one box too few when the top row is full",
);
const ONE_COLUMN: Mistake =
    Mistake::new("one-column", "w가 1인 경우를 처리하지 못하는", "mishandle the case where w is 1");

pub fn listing() -> Listing {
    Listing::programmers(389478, "택배 상자 꺼내기", solution)
        .level(1)
        .input(INPUT)
        .example("22, 6, 8", "3")
        .example("13, 3, 6", "4")
        .mistake(FULL_TOP_ROW, |n: i64, w: i64, num| solution(n, w, num) - usize::from(n % w == 0))
        .missed_case(ONE_COLUMN, |_: i64, w: i64| w == 1)
}

fn solution(n: i64, w: i64, num: i64) -> usize {
    (num..=n).filter(|&other| column(other, w) == column(num, w)).count()
}

fn column(number: i64, w: i64) -> i64 {
    let (row, place) = ((number - 1) / w, (number - 1) % w);
    if row % 2 == 0 { place } else { w - 1 - place }
}
