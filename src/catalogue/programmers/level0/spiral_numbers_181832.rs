//! Walk on, and turn right at an edge or a filled cell. O(n²).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(181832, "정수를 나선형으로 배치하기", solution)
        .level(0)
        .input("n = 1..30")
        .example("4", "[[1,2,3,4],[12,13,14,5],[11,16,15,6],[10,9,8,7]]")
        .example(
            "5",
            "[[1,2,3,4,5],[16,17,18,19,6],[15,24,25,20,7],[14,23,22,21,8],[13,12,11,10,9]]",
        )
}

fn solution(n: usize) -> Vec<Vec<usize>> {
    let mut grid = vec![vec![0; n]; n];
    let (mut row, mut column, mut down, mut right) = (0_usize, 0_usize, 0, 1);
    for value in 1..=n * n {
        grid[row][column] = value;
        let ahead = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if ahead.0 >= n || ahead.1 >= n || grid[ahead.0][ahead.1] != 0 {
            (down, right) = (right, -down);
        }
        (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    }
    grid
}
