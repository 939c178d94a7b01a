//! Count through the numbers that the village uses. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..100";

pub fn listing() -> Listing {
    Listing::programmers(120871, "저주의 숫자 3", solution)
        .level(0)
        .input(INPUT)
        .example("15", "25")
        .example("40", "76")
}

fn solution(n: usize) -> Option<i64> {
    (1..).filter(|number: &i64| number % 3 != 0 && !number.to_string().contains('3')).nth(n - 1)
}
