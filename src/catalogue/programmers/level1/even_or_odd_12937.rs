//! Look at the remainder by 2. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "num = -2^31..2^31-1";

const NEGATIVE_ODD: Mistake = Mistake::new(
    "negative-odd",
    "음수인 홀수를 홀수로 판단하지 못하는",
    "fail to see that a negative odd number is odd",
);

pub fn listing() -> Listing {
    Listing::programmers(12937, "짝수와 홀수", solution)
        .level(1)
        .input(INPUT)
        .example("3", r#""Odd""#)
        .example("4", r#""Even""#)
        .missed_case(NEGATIVE_ODD, |num: i64| num % 2 == -1)
}

fn solution(num: i64) -> &'static str {
    if num % 2 == 0 { "Even" } else { "Odd" }
}
