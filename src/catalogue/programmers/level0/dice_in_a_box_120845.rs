//! Multiply how many dice fit along each side. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    box = list 3 of 1..100
    n = 1..min(50, min(box))
";

const DIVIDES_THE_VOLUME: Mistake = Mistake::new(
    "divides-the-volume",
    "모서리마다 남는 자투리 공간에도 주사위가 들어간다고 보는",
    "fill with dice even the space that is left over along each side",
);

pub fn listing() -> Listing {
    Listing::programmers(120845, "주사위의 개수", solution)
        .level(0)
        .input(INPUT)
        .example("[1,1,1], 1", "1")
        .example("[10,8,6], 3", "12")
        .mistake(DIVIDES_THE_VOLUME, |sides: [i64; 3], n: i64| {
            sides.iter().product::<i64>() / n.pow(3)
        })
}

fn solution(sides: [i64; 3], n: i64) -> i64 {
    sides.iter().map(|side| side / n).product()
}
