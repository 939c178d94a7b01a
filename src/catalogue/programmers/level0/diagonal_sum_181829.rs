//! Add up the cells whose row and column sum to at most k. O(cells).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    let width = 1..100
    board = list 1..100 of list width of 0..10000
    k = 0..len(board)+width-1
";
// The limits start at 1, though the example has a 0.
const GENERATED: &str = "
    let width = 1..100
    board = list 1..100 of list width of 1..10000
    k = 0..len(board)+width-1
";

pub fn listing() -> Listing {
    Listing::programmers(181829, "이차원 배열 대각선 순회하기", solution)
        .level(0)
        .input(INPUT)
        .example("[[0,1,2],[1,2,3],[2,3,4],[3,4,5]], 2", "8")
        .generated(GENERATED)
}

fn solution(board: Vec<Vec<i64>>, k: usize) -> i64 {
    let mut sum = 0;
    for (i, row) in board.iter().enumerate() {
        for (j, value) in row.iter().enumerate() {
            if i + j <= k {
                sum += value;
            }
        }
    }
    sum
}
