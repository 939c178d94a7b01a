//! Walk down, right and up in turn, each time one cell fewer. O(n²).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(68645, "삼각 달팽이", solution)
        .level(2)
        .input("n = 1..1000")
        .example("4", "[1,2,9,3,10,8,4,5,6,7]")
        .example("5", "[1,2,12,3,13,11,4,14,15,10,5,6,7,8,9]")
        .example("6", "[1,2,15,3,16,14,4,17,21,13,5,18,19,20,12,6,7,8,9,10,11]")
}

fn solution(n: usize) -> Vec<i64> {
    let mut cells = vec![0; n * (n + 1) / 2];
    let (mut row, mut column, mut number) = (-1, 0, 0);
    for side in 0..n {
        let (down, right) = [(1, 0), (0, 1), (-1, -1)][side % 3];
        for _ in side..n {
            (row, column, number) = (row + down, column + right, number + 1);
            cells[(row * (row + 1) / 2 + column) as usize] = number;
        }
    }
    cells
}
