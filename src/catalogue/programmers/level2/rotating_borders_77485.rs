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
const MINIMUM_STARTS_LOW: Mistake = Mistake::new(
    "minimum-starts-low",
    "최솟값의 초깃값을 행렬에 들어갈 수 있는 수보다 작게 잡는",
    "start its minimum below numbers that the matrix can hold",
);
const FORGETS_ROTATIONS: Mistake = Mistake::new(
    "forgets-rotations",
    "앞선 회전의 결과를 버리고 매번 처음 행렬을 회전하는",
    "rotate the first matrix each time, and forget the earlier rotations",
);
const ANTICLOCKWISE: Mistake = Mistake::new(
    "anticlockwise",
    "테두리를 시계 반대 방향으로 회전하는",
    "rotate the borders anticlockwise",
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
        .mistake(MINIMUM_STARTS_LOW, |rows, columns, queries| capped(rows, columns, queries, 100))
        .mistake(MINIMUM_STARTS_LOW, |rows, columns, queries| capped(rows, columns, queries, 101))
        .mistake(MINIMUM_STARTS_LOW, |rows, columns, queries| capped(rows, columns, queries, 1000))
        .mistake(FORGETS_ROTATIONS, |_: usize, columns: usize, queries: Vec<[usize; 4]>| {
            queries.iter().map(|[top, left, ..]| (top - 1) * columns + left).collect::<Vec<_>>()
        })
        .mistake(ANTICLOCKWISE, rotates_anticlockwise)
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

fn capped(rows: usize, columns: usize, queries: Vec<[usize; 4]>, most: usize) -> Vec<usize> {
    solution(rows, columns, queries).into_iter().map(|smallest| smallest.min(most)).collect()
}

/// With rows and columns swapped, a rotation goes the other way.
fn rotates_anticlockwise(rows: usize, columns: usize, queries: Vec<[usize; 4]>) -> Vec<usize> {
    let swapped = (1..=columns).map(|j| (0..rows).map(|i| i * columns + j).collect()).collect();
    rotate(swapped, queries.into_iter().map(|[x1, y1, x2, y2]| [y1, x1, y2, x2]).collect())
}
