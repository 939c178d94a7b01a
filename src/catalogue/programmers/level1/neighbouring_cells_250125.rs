//! Compare the cell with each of its four neighbours. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::neighbours;

const INPUT: &str = r#"
    let n = 1..7
    board = list n of list n of text 1..10 of "a-z"
    h = 0..n-1
    w = 0..n-1
"#;

const WRAPS_AROUND: Mistake = Mistake::new(
    "wraps-around",
    "맨 윗줄이나 맨 왼쪽 칸에서 반대쪽 끝의 칸을 이웃으로 보는",
    "take the cell at the far side for a neighbour of one on the top or left edge",
);
const SKIPS_INDEX_ZERO: Mistake = Mistake::new(
    "skips-index-zero",
    "0번 행이나 0번 열에 있는 이웃을 세지 않는",
    "leave out neighbours in row 0 or column 0",
);

pub fn listing() -> Listing {
    Listing::programmers(250125, "[PCCE 기출문제] 9번 / 이웃한 칸", solution)
        .level(1)
        .input(INPUT)
        .example(
            r#"[["blue","red","orange","red"],["red","red","blue","orange"],
               ["blue","orange","red","red"],["orange","orange","red","blue"]], 1, 1"#,
            "2",
        )
        .example(
            r#"[["yellow","green","blue"],["blue","green","yellow"],["yellow","blue","blue"]], 0,
               1"#,
            "1",
        )
        .shape("few-colours", Scope::Aimed, few_colours)
        .mistake(WRAPS_AROUND, wraps_around)
        .mistake(SKIPS_INDEX_ZERO, skips_index_zero)
}

fn solution(board: Vec<Vec<String>>, h: usize, w: usize) -> usize {
    let around = neighbours((h, w), board.len(), board.len());
    around.filter(|&(row, column)| board[row][column] == board[h][w]).count()
}

fn wraps_around(board: Vec<Vec<String>>, h: usize, w: usize) -> usize {
    let last = board.len() - 1;
    let above = h == 0 && board[last][w] == board[h][w];
    let left = w == 0 && board[h][last] == board[h][w];
    solution(board, h, w) + usize::from(above) + usize::from(left)
}

fn skips_index_zero(board: Vec<Vec<String>>, h: usize, w: usize) -> usize {
    let around = neighbours((h, w), board.len(), board.len());
    around.filter(|&(row, column)| row * column > 0 && board[row][column] == board[h][w]).count()
}

fn few_colours(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, 7);
    let colours = &["red", "rose", "darkred"][..2 + rng.index(2)];
    let board: Vec<Vec<_>> = (0..n).map(|_| (0..n).map(|_| rng.pick(colours)).collect()).collect();
    json!([board, rng.index(n), rng.index(n)])
}
