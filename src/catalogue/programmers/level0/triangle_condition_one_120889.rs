//! Compare the longest side with the other two. O(1).

use crate::catalogue::listing::Listing;
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "sides = list 3 of 1..1000";

pub fn listing() -> Listing {
    Listing::programmers(120889, "삼각형의 완성조건 (1)", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3]", "2")
        .example("[3,6,2]", "2")
        .example("[199,72,222]", "1")
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(mut sides: [i64; 3]) -> i64 {
    sides.sort_unstable();
    verdict(sides)
}

fn verdict([one, other, longest]: [i64; 3]) -> i64 {
    if longest < one + other { 1 } else { 2 }
}

fn sorts_as_text(mut sides: [i64; 3]) -> i64 {
    sides.sort_by_key(|side| side.to_string());
    verdict(sides)
}
