//! Each cell is a row of the first matrix times a column of the second. O(n³).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    let inner = 2..100
    let columns = 2..100
    arr1 = list 2..100 of list inner of -10..20
    arr2 = list inner of list columns of -10..20
";
// The page starts the range at -10, but also calls the cells natural numbers.
const GENERATED: &str = "
    let inner = 2..100
    let columns = 2..100
    arr1 = list 2..100 of list inner of 1..20
    arr2 = list inner of list columns of 1..20
";

const KEEPS_THE_FIRST_WIDTH: Mistake = Mistake::new(
    "keeps-the-first-width",
    "결과의 열 수를 arr1의 열 수와 같게 잡는",
    "give the result as many columns as arr1 has",
);

pub fn listing() -> Listing {
    Listing::programmers(12949, "행렬의 곱셈", solution)
        .level(2)
        .input(INPUT)
        .generated(GENERATED)
        .example("[[1,4],[3,2],[4,1]], [[3,3],[3,3]]", "[[15,15],[15,15],[15,15]]")
        .example(
            "[[2,3,2],[4,2,4],[3,1,4]], [[5,4,3],[2,4,1],[3,1,1]]",
            "[[22,22,11],[36,28,18],[29,20,14]]",
        )
        .mistake(KEEPS_THE_FIRST_WIDTH, keeps_the_first_width)
}

fn solution(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let mut product = vec![vec![0; arr2[0].len()]; arr1.len()];
    for (row, cells) in product.iter_mut().enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = (0..arr2.len()).map(|inner| arr1[row][inner] * arr2[inner][column]).sum();
        }
    }
    product
}

fn keeps_the_first_width(arr1: Vec<Vec<i64>>, arr2: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let width = arr1[0].len();
    let mut product = solution(arr1, arr2);
    for row in &mut product {
        row.resize(width, 0);
    }
    product
}
