//! Multiply in one more sum of powers for each die that repeats another. O(1).

use itertools::Itertools;

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    a = 1..6
    b = 1..6
    c = 1..6
";

pub fn listing() -> Listing {
    Listing::programmers(181930, "주사위 게임 2", solution)
        .level(0)
        .input(INPUT)
        .example("2, 6, 1", "9")
        .example("5, 3, 3", "473")
        .example("4, 4, 4", "110592")
}

fn solution(a: i64, b: i64, c: i64) -> i64 {
    let repeats = 3 - [a, b, c].iter().unique().count() as u32;
    (1..=1 + repeats).map(|power| a.pow(power) + b.pow(power) + c.pow(power)).product()
}
