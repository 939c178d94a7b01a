//! Add cell to cell. O(rows × columns).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    let columns = 1..500
    arr1 = list 1..500 of list columns of -2^31..2^31-1
    arr2 = list len(arr1) of list columns of -2^31..2^31-1
";
// The page gives no bound for the values.
const GENERATED: &str = "
    let columns = 1..500
    arr1 = list 1..500 of list columns of -1000..1000
    arr2 = list len(arr1) of list columns of -1000..1000
";

const ROWS_ALL_ALIKE: Mistake = Mistake::new(
    "rows-all-alike",
    "결과의 모든 행이 배열 하나를 함께 써서 마지막 행과 같아지는",
    "share one list among all the rows, so that each ends up as the last",
);
const TAKES_A_SQUARE: Mistake = Mistake::new(
    "takes-a-square",
    "열의 개수가 행의 개수보다 많을 때 뒤쪽 열을 빠뜨리는",
    "leave out the last columns when there are more columns than rows",
);

type Matrix = Vec<Vec<i64>>;

pub fn listing() -> Listing {
    Listing::programmers(12950, "행렬의 덧셈", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example("[[1,2],[2,3]], [[3,4],[5,6]]", "[[4,6],[7,9]]")
        .example("[[1],[2]], [[3],[4]]", "[[4],[6]]")
        .mistake(ROWS_ALL_ALIKE, shares_one_row)
        .mistake(TAKES_A_SQUARE, takes_a_square)
}

fn solution(mut arr1: Matrix, arr2: Matrix) -> Matrix {
    for (row, other_row) in arr1.iter_mut().zip(arr2) {
        for (cell, other) in row.iter_mut().zip(other_row) {
            *cell += other;
        }
    }
    arr1
}

fn shares_one_row(arr1: Matrix, arr2: Matrix) -> Matrix {
    let sum = solution(arr1, arr2);
    vec![sum[sum.len() - 1].clone(); sum.len()]
}

fn takes_a_square(mut arr1: Matrix, arr2: Matrix) -> Matrix {
    for row in &mut arr1 {
        row.truncate(arr2.len());
    }
    solution(arr1, arr2)
}
