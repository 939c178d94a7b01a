//! Take the slice that n names, with both ends included. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    n = 1..4
    slicer = [a = 0..29, a..29, 1..3]
    num_list = list max(5, slicer[1]+1)..30 of 0..100
";

pub fn listing() -> Listing {
    Listing::programmers(181897, "리스트 자르기", solution)
        .level(0)
        .input(INPUT)
        .example("3, [1,5,2], [1,2,3,4,5,6,7,8,9]", "[2,3,4,5,6]")
        .example("4, [1,5,2], [1,2,3,4,5,6,7,8,9]", "[2,4,6]")
}

fn solution(n: i64, slicer: [usize; 3], list: Vec<i64>) -> Vec<i64> {
    let [a, b, c] = slicer;
    match n {
        1 => list[..=b].to_vec(),
        2 => list[a..].to_vec(),
        3 => list[a..=b].to_vec(),
        _ => list[a..=b].iter().copied().step_by(c).collect(),
    }
}
