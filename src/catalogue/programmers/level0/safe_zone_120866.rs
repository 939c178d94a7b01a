//! Count the cells with no mine in the square of nine around them. O(n²).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let n = 1..100
    board = list n of list n of 0..1
";

const WRAPS_AROUND: Mistake = Mistake::new(
    "wraps-around",
    "맨 위나 맨 왼쪽의 지뢰가 반대쪽 끝 칸까지 위험하게 만든다고 보는",
    "let a mine at the top or left edge endanger cells at the opposite edge",
);

pub fn listing() -> Listing {
    Listing::programmers(120866, "안전지대", solution)
        .level(0)
        .input(INPUT)
        .example("[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,1,0,0],[0,0,0,0,0]]", "16")
        .example("[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,1,1,0],[0,0,0,0,0]]", "13")
        .example(
            "[[1,1,1,1,1,1],[1,1,1,1,1,1],[1,1,1,1,1,1],[1,1,1,1,1,1],[1,1,1,1,1,1],[1,1,1,1,1,1]]",
            "0",
        )
        .shape("few-mines", Scope::Aimed, few_mines)
        .shape("wide-with-few-mines", Scope::Random, few_mines)
        .mistake(WRAPS_AROUND, wraps_around)
}

fn solution(board: Vec<Vec<i64>>) -> usize {
    let n = board.len();
    let around = |i: usize| i.saturating_sub(1)..n.min(i + 2);
    let is_safe = |&(row, column): &(usize, usize)| {
        board[around(row)].iter().all(|line| !line[around(column)].contains(&1))
    };
    (0..n).cartesian_product(0..n).filter(is_safe).count()
}

/// As a negative index does.
fn wraps_around(board: Vec<Vec<i64>>) -> usize {
    let n = board.len();
    let around = |i: usize| [(i + n - 1) % n, i, (i + 1).min(n - 1)];
    let mines = (0..n).cartesian_product(0..n).filter(|&(row, column)| board[row][column] == 1);
    let unsafe_cells =
        mines.flat_map(|(row, column)| around(row).into_iter().cartesian_product(around(column)));
    n * n - unsafe_cells.unique().count()
}

fn few_mines(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, 100);
    let mut board = vec![vec![0; n]; n];
    for _ in 0..rng.index(2 + n * n / 8) {
        board[rng.index(n)][rng.index(n)] = 1;
    }
    json!([board])
}
