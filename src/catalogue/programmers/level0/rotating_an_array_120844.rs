//! Rotate by one place. O(n).

use crate::catalogue::listing::Listing;

// The page gives no bound for the values.
const INPUT: &str = r#"
    numbers = list 3..20 of -2^31..2^31-1
    direction = ("left" | "right")
"#;

pub fn listing() -> Listing {
    Listing::programmers(120844, "배열 회전시키기", solution)
        .level(0)
        .input(INPUT)
        .example(r#"[1,2,3], "right""#, "[3,1,2]")
        .example(r#"[4,455,6,4,-1,45,6], "left""#, "[455,6,4,-1,45,6,4]")
}

fn solution(mut numbers: Vec<i64>, direction: String) -> Vec<i64> {
    if direction == "left" {
        numbers.rotate_left(1);
    } else {
        numbers.rotate_right(1);
    }
    numbers
}
