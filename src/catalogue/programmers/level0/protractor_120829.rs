//! Compare with 90 and 180. O(1).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120829, "각도기", solution)
        .level(0)
        .input("angle = 1..180")
        .example("70", "1")
        .example("91", "3")
        .example("180", "4")
}

fn solution(angle: i64) -> i64 {
    match angle {
        ..90 => 1,
        90 => 2,
        91..180 => 3,
        _ => 4,
    }
}
