//! Add zeros up to the next power of two. O(n).

use serde_json::json;

use crate::catalogue::listing::{Listing, Mistake, Scope};

const INPUT: &str = "arr = list 1..1000 of 1..1000";

const ONE_ELEMENT: Mistake = Mistake::new(
    "one-element",
    "길이 1도 2의 거듭제곱이라는 것을 놓치는",
    "overlook that a length of one is a power of two already",
);

pub fn listing() -> Listing {
    Listing::programmers(181857, "배열의 길이를 2의 거듭제곱으로 만들기", solution)
        .level(0)
        .input(INPUT)
        .example("[1,2,3,4,5,6]", "[1,2,3,4,5,6,0,0]")
        .example("[58,172,746,89]", "[58,172,746,89]")
        .shape("near-a-power", Scope::Random, |rng, _| {
            let length = (1 << rng.roll(1..=9)) - 1 + rng.roll(0..=2);
            json!([rng.rolls(length, 1..=1000)])
        })
        .missed_case(ONE_ELEMENT, |arr: Vec<i64>| arr.len() == 1)
}

fn solution(mut arr: Vec<i64>) -> Vec<i64> {
    arr.resize(arr.len().next_power_of_two(), 0);
    arr
}
