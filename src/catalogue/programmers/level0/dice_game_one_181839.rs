//! One formula for each number of odd dice. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    a = 1..6
    b = 1..6
";

pub fn listing() -> Listing {
    Listing::programmers(181839, "주사위 게임 1", solution)
        .level(0)
        .input(INPUT)
        .example("3, 5", "34")
        .example("6, 1", "14")
        .example("2, 4", "2")
}

fn solution(a: i64, b: i64) -> i64 {
    match a % 2 + b % 2 {
        2 => a * a + b * b,
        1 => 2 * (a + b),
        _ => (a - b).abs(),
    }
}
