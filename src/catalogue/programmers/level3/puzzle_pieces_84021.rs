//! Give each hole and piece the least of its four turns as a name, and pair off equal names. O(n²).

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{Cell, neighbours, steps_from};

const INPUT: &str = "
    let side = 3..50
    game_board = list side of list side of 0..1
    table = list side of list side of 0..1
    where count(game_board, 0) >= 1
    where count(table, 1) >= 1
";

type Grid = Vec<Vec<u8>>;
type Piece = Vec<Cell>;

const REUSES_A_PIECE: Mistake = Mistake::new(
    "reuses-a-piece",
    "조각 하나로 같은 모양의 빈칸을 여러 개 채우는",
    "fill several holes of the same shape with one piece",
);
const REFILLS_A_HOLE: Mistake = Mistake::new(
    "refills-a-hole",
    "이미 채운 빈칸에 같은 모양의 조각을 또 넣는",
    "put another piece in a hole that is already filled",
);

pub fn listing() -> Listing {
    Listing::programmers(84021, "퍼즐 조각 채우기", solution)
        .level(3)
        .input(INPUT)
        .example(
            "[[1,1,0,0,1,0],[0,0,1,0,1,0],[0,1,1,0,0,1],[1,1,0,1,1,1],[1,0,0,0,1,0],
             [0,1,1,1,0,0]], [[1,0,0,1,1,0],[1,0,1,0,1,0],[0,1,1,0,1,1],[0,0,1,0,0,0],
             [1,1,0,1,1,0],[0,1,0,0,0,0]]",
            "14",
        )
        .example("[[0,0,0],[1,1,0],[1,1,1]], [[1,1,1],[1,0,0],[0,0,0]]", "0")
        .validator(
            |game_board: Grid, table: Grid| {
                pieces(&game_board, 0)
                    .iter()
                    .chain(&pieces(&table, 1))
                    .all(|piece| piece.len() <= 6)
            },
            Promise {
                ko: "빈칸과 퍼즐 조각은 최대 6칸까지만 이어질 수 있습니다.",
                en: "No hole or piece may have more than 6 cells.",
            },
        )
        .generator(puzzle)
        .mistake(REUSES_A_PIECE, |game_board: Grid, table: Grid| {
            filled(game_board, table, |holes, _| holes)
        })
        .mistake(REFILLS_A_HOLE, |game_board: Grid, table: Grid| {
            filled(game_board, table, |_, pieces| pieces)
        })
}

fn solution(game_board: Grid, table: Grid) -> usize {
    filled(game_board, table, usize::min)
}

/// `pairs` tells how many of one shape are used, from how many holes and pieces have it.
fn filled(game_board: Grid, table: Grid, pairs: fn(usize, usize) -> usize) -> usize {
    let holes = pieces(&game_board, 0).into_iter().counts_by(least_turn);
    let mut cells = 0;
    for (shape, count) in pieces(&table, 1).into_iter().counts_by(least_turn) {
        if let Some(&fitting) = holes.get(&shape) {
            cells += shape.len() * pairs(fitting, count);
        }
    }
    cells
}

fn pieces(grid: &Grid, value: u8) -> Vec<Piece> {
    let side = grid.len();
    let is_part = |&(row, column): &Cell| grid[row][column] == value;
    let (mut seen, mut pieces) = (HashSet::new(), Vec::new());
    for start in iproduct!(0..side, 0..side).filter(is_part) {
        if !seen.contains(&start) {
            let reached = steps_from(start, |&cell| neighbours(cell, side, side).filter(is_part));
            seen.extend(reached.keys().copied());
            pieces.push(reached.into_keys().collect());
        }
    }
    pieces
}

/// A quarter turn, moved into the top left corner.
fn turned(piece: &Piece) -> Piece {
    let bottom = piece.iter().map(|cell| cell.0).max().unwrap_or(0);
    let left = piece.iter().map(|cell| cell.1).min().unwrap_or(0);
    piece.iter().map(|&(row, column)| (column - left, bottom - row)).sorted().collect()
}

fn least_turn(piece: Piece) -> Piece {
    itertools::iterate(turned(&piece), turned).take(4).min().unwrap_or_default()
}

/// Both grids draw on the same few shapes.
fn puzzle(rng: &mut Rng, size: Size) -> Json {
    let (side, mut shapes) = (size.count(rng, 3, 50), Vec::new());
    for _ in 0..1 + rng.index(side) {
        let mut shape = vec![(2, 2)];
        for _ in 0..rng.index(12) {
            let around: Vec<_> = neighbours(rng.pick(&shape), 6, 6).collect();
            shape.push(rng.pick(&around));
        }
        shapes.push(shape.into_iter().unique().take(6).collect());
    }
    json!([scatter(rng, side, &shapes, 0), scatter(rng, side, &shapes, 1)])
}

/// Turns and flips shapes, and lays them where they touch no other.
fn scatter(rng: &mut Rng, side: usize, shapes: &[Piece], value: u8) -> Grid {
    let mut grid = vec![vec![1 - value; side]; side];
    for _ in 0..side * side {
        let mut shape = rng.pick(shapes);
        if rng.chance(30) {
            shape = shape.into_iter().map(|(row, column)| (column, row)).collect();
        }
        for _ in 0..rng.roll(1..=4) {
            shape = turned(&shape);
        }
        let (top, left) = (rng.index(side), rng.index(side));
        let cells: Piece = shape.iter().map(|&(row, column)| (top + row, left + column)).collect();
        let is_clear =
            |(row, column): Cell| row < side && column < side && grid[row][column] != value;
        if cells.iter().all(|&cell| is_clear(cell) && neighbours(cell, side, side).all(is_clear)) {
            for (row, column) in cells {
                grid[row][column] = value;
            }
        }
    }
    if !grid.concat().contains(&value) {
        grid[0][0] = value;
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::{Grid, Piece, pieces};
    use crate::catalogue::proof::Proof;

    /// Turns the piece about the origin, and slides its first cell onto each cell of the hole.
    fn fits(piece: &Piece, hole: &Piece) -> bool {
        let signed = |cells: &Piece| -> Vec<_> {
            cells.iter().map(|&(x, y)| (x as i64, y as i64)).collect()
        };
        let (mut piece, hole) = (signed(piece), signed(hole));
        piece.len() == hole.len()
            && (0..4).any(|_| {
                piece = piece.iter().map(|&(x, y)| (y, -x)).collect();
                hole.iter().any(|to| {
                    piece.iter().all(|&(x, y)| {
                        hole.contains(&(x - piece[0].0 + to.0, y - piece[0].1 + to.1))
                    })
                })
            })
    }

    fn brute_force(game_board: Grid, table: Grid) -> Option<usize> {
        let (mut holes, mut cells) = (pieces(&game_board, 0), 0);
        for piece in pieces(&table, 1) {
            if let Some(at) = holes.iter().position(|hole| fits(&piece, hole)) {
                cells += holes.remove(at).len();
            }
        }
        Some(cells)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
