//! Breadth-first search over the cursor, the pictures that are gone and the card that is face up.
//! O(16 × 2^6 × 13) states.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{Cell, costs_from, steps_from};

const INPUT: &str = "
    board = list 4 of list 4 of 0..6
    r = 0..3
    c = 0..3
";

const PROMISE: Promise = Promise {
    ko: "카드가 한 쌍 이상 있어야 하고, 같은 그림의 카드는 정확히 2장씩이어야 합니다.",
    en: "There must be at least one pair, and each picture must come exactly twice.",
};

const GONE_STILL_STOPS: Mistake = Mistake::new(
    "gone-still-stops",
    "이미 제거한 카드가 있던 칸에서도 Ctrl 이동을 멈추는",
    "stop a Ctrl move at a card that has been removed",
);

type Board = [[u8; 4]; 4];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cursor: Cell,
    /// A bit for each picture that is still there.
    left: u8,
    face_up: Option<Cell>,
}

const CHEAPER_CARD_FIRST: Mistake = Mistake::new(
    "cheaper-card-first",
    "한 쌍에서 먼저 뒤집을 카드를, 그다음 이동은 따지지 않고 당장의 조작 횟수만으로 정하는",
    "choose which card of a pair goes first by that pair's keys alone, whatever comes next",
);

pub fn listing() -> Listing {
    Listing::programmers(72415, "카드 짝 맞추기", solution)
        .level(3)
        .input(INPUT)
        .example("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0", "14")
        .example("[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]], 0, 1", "16")
        .validator(is_legal, PROMISE)
        .generator(make)
        .mistake(GONE_STILL_STOPS, |board, r, c| fewest_keys(board, (r, c), true))
        .mistake(CHEAPER_CARD_FIRST.judge_accepts(), |board, r, c| {
            takes_the_cheaper_card(board, (r, c), false)
        })
        .mistake(CHEAPER_CARD_FIRST.judge_accepts(), |board, r, c| {
            takes_the_cheaper_card(board, (r, c), true)
        })
        .avoids(has_gaps)
}

fn solution(board: Board, r: usize, c: usize) -> i64 {
    fewest_keys(board, (r, c), false)
}

fn fewest_keys(board: Board, cursor: Cell, stops_at_gone: bool) -> i64 {
    let bit = |(row, column): Cell| (1 << board[row][column]) >> 1;
    let all = (0..4).cartesian_product(0..4).fold(0, |bits, cell| bits | bit(cell));
    let keys = steps_from(State { cursor, left: all, face_up: None }, |&state| {
        let stops = if stops_at_gone { all } else { state.left };
        let moves = moves(state.cursor, |cell| bit(cell) & stops != 0);
        let mut next = moves.into_iter().map(|cursor| State { cursor, ..state }).collect_vec();
        let here = bit(state.cursor) & state.left;
        match state.face_up {
            None if here != 0 => next.push(State { face_up: Some(state.cursor), ..state }),
            Some(cell) if cell != state.cursor && bit(cell) == here => {
                next.push(State { left: state.left - here, face_up: None, ..state });
            }
            // Turning up the wrong card only wastes keys.
            _ => {}
        }
        next
    });
    let finished = keys.into_iter().filter(|(state, _)| state.left == 0);
    finished.map(|(_, count)| count).min().unwrap_or(0)
}

/// Where each arrow key leads, alone and with Ctrl.
fn moves(from: Cell, has_card: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut ends = Vec::new();
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let step = |&(row, column): &Cell| {
            let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            (next.0 < 4 && next.1 < 4).then_some(next)
        };
        ends.extend(step(&from));
        ends.extend(std::iter::successors(step(&from), step).find_or_last(|&cell| has_card(cell)));
    }
    ends
}

fn is_legal(board: Board, _r: usize, _c: usize) -> bool {
    let counts = board.iter().flatten().filter(|&&picture| picture != 0).counts();
    !counts.is_empty() && counts.values().all(|&count| count == 2)
}

/// Many pairs take accepted code long, so only the largest input has them.
fn make(rng: &mut Rng, size: Size) -> Json {
    let pairs = if size.is_largest() { 6 } else { rng.pick(&[1, 2, 2, 2, 3, 3, 3, 3, 4]) };
    let mut cells = [1, 2, 3, 4, 5, 6][..pairs].repeat(2);
    cells.resize(16, 0);
    rng.shuffle(&mut cells);
    json!([cells.chunks(4).collect_vec(), rng.index(4), rng.index(4)])
}

/// Tries the pictures in every order, but each pair in only one.
fn takes_the_cheaper_card(board: Board, start: Cell, ties_go_backward: bool) -> i64 {
    let costs = costs_from((board, start), |&(board, cursor)| {
        let walk = |from, to| steps_from(from, |&cell| moves(cell, |(i, j)| board[i][j] != 0))[&to];
        let mut next = Vec::new();
        for picture in 1..=6 {
            let cells = (0..4).cartesian_product(0..4).filter(|&(i, j)| board[i][j] == picture);
            let Some((one, other)) = cells.collect_tuple() else { continue };
            let forward = walk(cursor, one) + walk(one, other);
            let backward = walk(cursor, other) + walk(other, one);
            let end = if backward < forward + i64::from(ties_go_backward) { one } else { other };
            let mut rest = board;
            (rest[one.0][one.1], rest[other.0][other.1]) = (0, 0);
            next.push(((rest, end), forward.min(backward) + 2));
        }
        next
    });
    let finished = costs.into_iter().filter(|((board, _), _)| *board == Board::default());
    finished.map(|(_, cost)| cost).min().unwrap_or(0)
}

/// The page leaves it open whether a number may be skipped, and its examples skip none.
fn has_gaps(board: Board, _r: usize, _c: usize) -> bool {
    let cells = board.concat();
    cells.iter().any(|&picture| picture > 1 && !cells.contains(&(picture - 1)))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{Board, moves};
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Tries every card as the next to be turned up.
    fn brute_force(board: Board, r: usize, c: usize) -> Option<i64> {
        let cells = (0..4).cartesian_product(0..4).filter(|&(i, j)| board[i][j] != 0).collect_vec();
        if cells.len() > 6 {
            return None;
        }
        let walk = |from, to| steps_from(from, |&cell| moves(cell, |(i, j)| board[i][j] != 0))[&to];
        let mut totals = Vec::new();
        for (&one, &other) in cells.iter().cartesian_product(&cells) {
            if one != other && board[one.0][one.1] == board[other.0][other.1] {
                let mut rest = board;
                (rest[one.0][one.1], rest[other.0][other.1]) = (0, 0);
                totals.push(
                    walk((r, c), one) + walk(one, other) + 2 + brute_force(rest, other.0, other.1)?,
                );
            }
        }
        Some(totals.into_iter().min().unwrap_or(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
