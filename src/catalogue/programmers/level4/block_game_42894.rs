//! A block goes when the two gaps in its rectangle are open to the sky. Repeat while any does.
//! O(blocks² × N).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::Cell;

const INPUT: &str = "
    let N = 4..50
    board = list N of list N of 0..200
";
const PROMISE: Promise = Promise {
    ko: "같은 숫자의 칸들은 12가지 모양 중 하나를 이루어야 합니다.",
    en: "The cells of each number must form one of the twelve shapes.",
};

type Board = Vec<Vec<u8>>;

const LOOKS_ONLY_ONCE: Mistake = Mistake::new(
    "looks-only-once",
    "한 번 없애지 못한 블록은 가로막던 블록이 사라져도 다시 확인하지 않는",
    "never return to a block after what was in its way has gone",
);

pub fn listing() -> Listing {
    Listing::programmers(42894, "블록 게임", solution)
        .level(4)
        .input(INPUT)
        .example(
            "[[0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0],
                [0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,4,0,0,0],[0,0,0,0,0,4,4,0,0,0],
                [0,0,0,0,3,0,4,0,0,0],[0,0,0,2,3,0,0,0,5,5],[1,2,2,2,3,3,0,0,0,5],
                [1,1,1,0,0,0,0,0,0,5]]",
            "2",
        )
        .validator(is_legal, PROMISE)
        .generator(scattered)
        .mistake(LOOKS_ONLY_ONCE, looks_only_once)
}

fn solution(mut board: Board) -> usize {
    let mut left = blocks(&board);
    let all = left.len();
    while let Some(index) = left.iter().position(|block| can_fill(&board, block)) {
        clear(&mut board, &left.remove(index));
    }
    all - left.len()
}

/// The cells of each, in reading order.
fn blocks(board: &Board) -> Vec<Vec<Cell>> {
    let cells = (0..board.len()).cartesian_product(0..board.len());
    let by_number = cells
        .filter(|&(row, column)| board[row][column] != 0)
        .into_group_map_by(|&(row, column)| board[row][column]);
    by_number.into_values().sorted().collect()
}

/// The cells that the block lacks to be a rectangle.
fn gaps(block: &[Cell]) -> Vec<Cell> {
    let (top, bottom) = (block[0].0, block[block.len() - 1].0);
    let columns = block.iter().map(|cell| cell.1).sorted().collect_vec();
    let rectangle = (top..=bottom).cartesian_product(columns[0]..=columns[columns.len() - 1]);
    rectangle.filter(|cell| !block.contains(cell)).collect()
}

fn can_fill(board: &Board, block: &[Cell]) -> bool {
    gaps(block).iter().all(|&(row, column)| board[..=row].iter().all(|line| line[column] == 0))
}

fn clear(board: &mut Board, block: &[Cell]) {
    for &(row, column) in block {
        board[row][column] = 0;
    }
}

fn looks_only_once(mut board: Board) -> usize {
    let mut removed = 0;
    for block in blocks(&board) {
        if can_fill(&board, &block) {
            clear(&mut board, &block);
            removed += 1;
        }
    }
    removed
}

/// Each of the twelve shapes is a line of three with one more cell beside it.
fn is_legal(board: Board) -> bool {
    blocks(&board).iter().all(|block| {
        let rows = block.iter().counts_by(|cell| cell.0);
        let columns = block.iter().counts_by(|cell| cell.1);
        let has_line = rows.values().chain(columns.values()).contains(&3);
        block.len() == 4 && gaps(block).len() == 2 && has_line && rows.len() + columns.len() == 5
    })
}

/// Mostly shapes that can be filled, so that one removal leads to another.
fn scattered(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 4, if size.is_largest() { 50 } else { 16 });
    let mut board = vec![vec![0; n]; n];
    let mut numbers = (1..=200).collect_vec();
    rng.shuffle(&mut numbers);
    let any_shape = rng.pick(&[0, 20, 100]);
    for _ in 0..=rng.index(n * n) {
        let (is_upright, side, stub) = if rng.chance(any_shape) {
            (rng.chance(50), rng.index(2), rng.index(3))
        } else if rng.chance(40) {
            (true, rng.index(2), 2)
        } else {
            (false, 1, rng.index(3))
        };
        let (across, along) = (rng.index(n - 1), rng.index(n - 2));
        let cells = [(side, 0), (side, 1), (side, 2), (1 - side, stub)].map(|(i, j)| {
            if is_upright { (along + j, across + i) } else { (across + i, along + j) }
        });
        if cells.iter().all(|&(row, column)| board[row][column] == 0)
            && let Some(number) = numbers.pop()
        {
            for (row, column) in cells {
                board[row][column] = number;
            }
        }
    }
    json!([board])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Drops black blocks into every open cell, and looks for full rectangles.
    fn brute_force(mut board: super::Board) -> Option<usize> {
        let n = board.len();
        if n > 10 {
            return None;
        }
        let is_black = |board: &super::Board, (i, j): (usize, usize)| {
            (0..=i).all(|above| board[above][j] == 0)
        };
        for removed in 0.. {
            let mut places = itertools::iproduct!(0..n, 0..n, [(2, 3), (3, 2)]);
            let full = places.find_map(|(top, left, (height, width))| {
                if top + height > n || left + width > n {
                    return None;
                }
                let cells = itertools::iproduct!(top..top + height, left..left + width);
                let rest: Vec<_> = cells.filter(|&cell| !is_black(&board, cell)).collect();
                let numbers: Vec<_> = rest.iter().map(|&(i, j)| board[i][j]).collect();
                (numbers.len() == 4 && numbers[0] != 0 && numbers == [numbers[0]; 4])
                    .then_some(rest)
            });
            let Some(block) = full else { return Some(removed) };
            super::clear(&mut board, &block);
        }
        None
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
