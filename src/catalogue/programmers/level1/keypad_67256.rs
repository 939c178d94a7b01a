//! Follow the two thumbs as rows and columns. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    numbers = list 1..1000 of 0..9
    hand = ("left" | "right")
"#;

const STRAIGHT_LINE: Mistake = Mistake::new(
    "straight-line",
    "엄지손가락과 키 사이의 거리를 직선 거리로 재는",
    "measure from a thumb to a key in a straight line",
);

pub fn listing() -> Listing {
    Listing::programmers(67256, "키패드 누르기", solution)
        .level(1)
        .input(INPUT)
        .example(r#"[1,3,4,5,8,2,1,4,5,9,5], "right""#, r#""LRLLLRLLRRL""#)
        .example(r#"[7,0,8,2,8,3,1,5,7,6,2], "left""#, r#""LRLLRRLLLRR""#)
        .example(r#"[1,2,3,4,5,6,7,8,9,0], "right""#, r#""LLRLLRLLRL""#)
        .mistake(STRAIGHT_LINE, |numbers, hand| thumbs(numbers, hand, 2))
}

fn solution(numbers: Vec<i64>, hand: String) -> String {
    thumbs(numbers, hand, 1)
}

/// A distance adds up the rows and the columns between two keys, each raised to `power`.
fn thumbs(numbers: Vec<i64>, hand: String, power: u32) -> String {
    let (mut left, mut right) = ((3, 0), (3, 2));
    let mut used = String::new();
    for number in numbers {
        let key = if number == 0 { (3, 1) } else { ((number - 1) / 3, (number - 1) % 3) };
        let distance = |(row, column): (i64, i64)| {
            row.abs_diff(key.0).pow(power) + column.abs_diff(key.1).pow(power)
        };
        let is_left = match number {
            1 | 4 | 7 => true,
            3 | 6 | 9 => false,
            _ if distance(left) == distance(right) => hand == "left",
            _ => distance(left) < distance(right),
        };
        if is_left {
            left = key;
            used.push('L');
        } else {
            right = key;
            used.push('R');
        }
    }
    used
}
