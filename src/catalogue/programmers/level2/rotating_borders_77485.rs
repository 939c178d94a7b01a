//! Carry a number once around each border. O(queries × (rows + columns)).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    rows = 2..100
    columns = 2..100
    queries = list 1..10000 of [x1 = 1..rows-1, y1 = 1..columns-1, x1+1..rows, y1+1..columns]
";

const NUMBERS_BY_ROWS: Mistake = Mistake::new(
    "numbers-by-rows",
    "처음 행렬을 채울 때 한 줄의 길이를 columns가 아니라 rows로 계산하는",
    "take a row's length to be rows, and not columns, when it fills the matrix",
);

pub fn listing() -> Listing {
    Listing::programmers(77485, "행렬 테두리 회전하기", solution)
        .level(2)
        .input(INPUT)
        .example("6, 6, [[2,2,5,4],[3,3,6,6],[5,1,6,3]]", "[8,10,25]")
        .example("3, 3, [[1,1,2,2],[1,2,2,3],[2,1,3,2],[2,2,3,3]]", "[1,1,5,3]")
        .example("100, 97, [[1,1,100,97]]", "[1]")
        .mistake(NUMBERS_BY_ROWS, |rows: usize, columns: usize, queries: Vec<[usize; 4]>| {
            rotate(matrix(rows, columns, rows), queries)
        })
}

fn solution(rows: usize, columns: usize, queries: Vec<[usize; 4]>) -> Vec<usize> {
    rotate(matrix(rows, columns, columns), queries)
}

fn matrix(rows: usize, columns: usize, row_step: usize) -> Vec<Vec<usize>> {
    (0..rows).map(|i| (1..=columns).map(|j| i * row_step + j).collect()).collect()
}

fn rotate(mut matrix: Vec<Vec<usize>>, queries: Vec<[usize; 4]>) -> Vec<usize> {
    let mut smallest_moved = Vec::new();
    for query in queries {
        let [top, left, bottom, right] = query.map(|place| place - 1);
        let mut border: Vec<_> = (left..right).map(|j| (top, j)).collect();
        border.extend((top..bottom).map(|i| (i, right)));
        border.extend((left + 1..=right).rev().map(|j| (bottom, j)));
        border.extend((top + 1..=bottom).rev().map(|i| (i, left)));

        let mut carried = matrix[top + 1][left];
        let mut smallest = carried;
        for (i, j) in border {
            std::mem::swap(&mut matrix[i][j], &mut carried);
            smallest = smallest.min(carried);
        }
        smallest_moved.push(smallest);
    }
    smallest_moved
}
