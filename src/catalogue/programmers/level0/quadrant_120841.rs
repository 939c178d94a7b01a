//! Look at the two signs. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const SWAPS_THREE_AND_FOUR: Mistake = Mistake::new(
    "swaps-three-and-four",
    "제3사분면과 제4사분면을 서로 바꿔 답하는",
    "mix up the third and the fourth quadrant",
);

pub fn listing() -> Listing {
    Listing::programmers(120841, "점의 위치 구하기", solution)
        .level(0)
        .input("dot = list 2 of (1..500 | -500..-1)")
        .example("[2,4]", "1")
        .example("[-7,9]", "2")
        .mistake(SWAPS_THREE_AND_FOUR, |[x, y]: [i64; 2]| solution([if y < 0 { -x } else { x }, y]))
}

fn solution([x, y]: [i64; 2]) -> i64 {
    match (x > 0, y > 0) {
        (true, true) => 1,
        (false, true) => 2,
        (false, false) => 3,
        (true, false) => 4,
    }
}
