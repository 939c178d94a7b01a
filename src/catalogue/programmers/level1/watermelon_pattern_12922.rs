//! Repeat the two syllables, and stop after n of them. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..10000";

pub fn listing() -> Listing {
    Listing::programmers(12922, "수박수박수박수박수박수?", solution)
        .level(1)
        .input(INPUT)
        .example("3", r#""수박수""#)
        .example("4", r#""수박수박""#)
}

fn solution(n: usize) -> String {
    "수박".chars().cycle().take(n).collect()
}
