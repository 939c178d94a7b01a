//! Join the opposite edges of the board. After a push, keep pushing any app that lies across the
//! seam. A plain simulation.

use itertools::{Itertools, iproduct};

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};
use crate::catalogue::tools::{Cell, steps_from};

const INPUT: &str = "
    let width = 2..10
    board = list 2..10 of list width of 0..100
    commands = list 1..1000 of [1..max(board), 1..4]
";

type Board = Vec<Vec<usize>>;

pub fn listing() -> Listing {
    Listing::programmers(468374, "카카오 앱 정리하기", solution)
        .level(3)
        .input(INPUT)
        .example(
            "[[0,2,2,0,0,0,0,0],[0,2,2,0,0,4,4,0],[0,3,3,3,1,4,4,0],[0,3,3,3,0,0,0,0],
             [0,3,3,3,5,5,6,0],[0,0,0,0,5,5,0,0]], [[3,1],[3,1]]",
            "[[0,0,2,2,0,0,0,0],[4,4,2,2,0,0,0,0],[4,4,0,3,3,3,1,0],[0,0,0,3,3,3,0,0],
             [6,0,0,3,3,3,5,5],[0,0,0,0,0,0,5,5]]",
        )
        .example(
            "[[0,9,1,1,6,0,0,0],[2,2,1,1,0,0,0,0],[2,2,3,4,4,4,0,0],[5,0,0,4,4,4,7,0],
             [0,0,0,4,4,4,8,8],[0,0,0,0,0,0,8,8]], [[2,1],[3,1],[9,2],[4,1]]",
            "[[8,8,0,1,1,6,0,0],[8,8,0,1,1,0,0,0],[4,4,4,9,3,0,0,0],[4,4,4,7,2,2,0,0],
             [4,4,4,0,2,2,0,0],[0,5,0,0,0,0,0,0]]",
        )
        .example("[[1,1,0],[1,1,0]], [[1,4],[1,3],[1,2]]", "[[0,1,1],[0,1,1]]")
        .validator(
            is_legal,
            Promise {
                ko: "앱의 ID는 1번부터 빠짐없이 붙어 있고, 각 앱은 정사각형이어야 합니다.",
                en: "The IDs run from 1 with no gap, and each app is a square.",
            },
        )
        .generator(squares)
}

fn solution(mut board: Board, commands: Vec<[usize; 2]>) -> Board {
    for [id, arrow] in commands {
        push(&mut board, id, arrow);
        while let Some(split) = split_app(&board) {
            push(&mut board, split, arrow);
        }
    }
    board
}

fn push(board: &mut Board, id: usize, arrow: usize) {
    let (rows, columns) = (board.len(), board[0].len());
    let (down, right) = [(0, 1), (1, 0), (0, columns - 1), (rows - 1, 0)][arrow - 1];
    let ahead = |(row, column): Cell| ((row + down) % rows, (column + right) % columns);
    let pushed = steps_from(id, |&app| {
        let touched =
            cells(board, app).into_iter().map(ahead).map(|(row, column)| board[row][column]);
        touched.filter(|&other| other != 0).collect_vec()
    });
    let moving = pushed.into_keys().map(|app| (app, cells(board, app))).collect_vec();
    for &(row, column) in moving.iter().flat_map(|(_, cells)| cells) {
        board[row][column] = 0;
    }
    for (app, cells) in moving {
        for (row, column) in cells.into_iter().map(ahead) {
            board[row][column] = app;
        }
    }
}

fn cells(board: &Board, app: usize) -> Vec<Cell> {
    let rows = board.iter().enumerate();
    rows.flat_map(|(i, row)| row.iter().positions(move |&id| id == app).map(move |j| (i, j)))
        .collect()
}

/// One that is at both ends of a row or a column, and does not fill it.
fn split_app(board: &Board) -> Option<usize> {
    let columns =
        (0..board[0].len()).map(|j| board.iter().map(|row| row[j]).collect_vec()).collect_vec();
    let is_split = |line: &&Vec<usize>| {
        line[0] != 0 && line[0] == line[line.len() - 1] && !line.iter().all_equal()
    };
    board.iter().chain(&columns).find(is_split).map(|line| line[0])
}

fn square((top, left): Cell, side: usize) -> Vec<Cell> {
    iproduct!(top..top + side, left..left + side).collect()
}

fn is_legal(board: Board, _commands: Json) -> bool {
    let apps = board.concat().into_iter().max().unwrap_or(0);
    (1..=apps)
        .map(|app| cells(&board, app))
        .all(|cells| !cells.is_empty() && cells == square(cells[0], cells.len().isqrt()))
}

fn squares(rng: &mut Rng, size: Size) -> Json {
    let (rows, columns) = (size.count(rng, 2, 10), size.count(rng, 2, 10));
    let (mut board, mut apps) = (vec![vec![0; columns]; rows], 0);
    let longest = rng.pick(&[1, 2, 3, 4, 10]).min(rows).min(columns);
    for _ in 0..1 + rng.index(2 * rows * columns) {
        let side = 1 + rng.index(longest);
        let cells = square((rng.index(rows - side + 1), rng.index(columns - side + 1)), side);
        if cells.iter().all(|&(row, column)| board[row][column] == 0) {
            apps += 1;
            for (row, column) in cells {
                board[row][column] = apps;
            }
        }
    }
    let count = if size.is_largest() { 1000 } else { size.count(rng, 1, 20) };
    let commands = (0..count).map(|_| [rng.roll(1..=apps), rng.roll(1..=4)]).collect_vec();
    json!([board, commands])
}
