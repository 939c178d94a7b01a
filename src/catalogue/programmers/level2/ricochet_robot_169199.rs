//! Breadth-first search over the cells where a slide ends. O(nm(n + m)).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::{Cell, steps_from};

const INPUT: &str = r#"
    let columns = 3..100
    board = list 3..100 of text columns of ".D" with 1 "R" with 1 "G"
"#;

const START_BLOCKS: Mistake = Mistake::new(
    "start-blocks",
    "로봇이 처음 있던 칸을 장애물처럼 지나가지 못하는 칸으로 보는",
    "take the robot's starting cell for an obstacle",
);
const STOPS_ON_THE_GOAL: Mistake = Mistake::new(
    "stops-on-the-goal",
    "목표 지점을 미끄러져 지나가기만 해도 도착했다고 보는",
    "count a slide across the goal as arriving there",
);

pub fn listing() -> Listing {
    Listing::programmers(169199, "리코쳇 로봇", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["...D..R",".D.G...","....D.D","D....D.","..D...."]"#, "7")
        .example(r#"[".D.R","....",".G..","...D"]"#, "-1")
        .shape("far-goal", Scope::Aimed, far_goal)
        .shape("random-far-goal", Scope::Random, far_goal)
        .shape("largest-far-goal", Scope::Large, far_goal)
        .mistake(START_BLOCKS, |board| moves_to_goal(board, |_, next| next != b'D' && next != b'R'))
        .mistake(STOPS_ON_THE_GOAL, |board| {
            moves_to_goal(board, |here, next| here != b'G' && next != b'D')
        })
}

/// Whether the robot slides on from one letter to the next.
type Slides = fn(u8, u8) -> bool;

fn solution(board: Vec<String>) -> i64 {
    moves_to_goal(board, |_, next| next != b'D')
}

fn moves_to_goal(board: Vec<String>, slides: Slides) -> i64 {
    let board: Vec<_> = board.into_iter().map(String::into_bytes).collect();
    let find = |letter| {
        let mut cells = (0..board.len()).cartesian_product(0..board[0].len());
        cells.find(|&(row, column)| board[row][column] == letter).expect("it is on the board")
    };
    moves_from(&board, find(b'R'), slides).get(&find(b'G')).copied().unwrap_or(-1)
}

fn moves_from(board: &[Vec<u8>], start: Cell, slides: Slides) -> HashMap<Cell, i64> {
    let slide = |(mut row, mut column): Cell, (down, right)| loop {
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        match board.get(next.0).and_then(|line| line.get(next.1)) {
            Some(&letter) if slides(board[row][column], letter) => (row, column) = next,
            _ => return (row, column),
        }
    };
    steps_from(start, |&cell| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| slide(cell, way)))
}

/// Few obstacles, and the goal on the stop that takes the most moves.
fn far_goal(rng: &mut Rng, size: Size) -> Json {
    let (rows, columns) = (size.count(rng, 3, 100), size.count(rng, 3, 100));
    let mut board = vec![vec![b'.'; columns]; rows];
    for _ in 0..rows * columns / rng.pick(&[4, 8, 20]) {
        board[rng.index(rows)][rng.index(columns)] = b'D';
    }
    let start = (rng.index(rows), rng.index(columns));
    board[start.0][start.1] = b'R';
    let mut moves = moves_from(&board, start, |_, next| next != b'D');
    moves.remove(&start);
    let farthest = moves.into_iter().max_by_key(|&(cell, count)| (count, cell));
    let goal = farthest.map_or(((start.0 + 1) % rows, start.1), |(cell, _)| cell);
    board[goal.0][goal.1] = b'G';
    json!([board.iter().map(|row| String::from_utf8_lossy(row)).collect_vec()])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::catalogue::proof::Proof;

    /// Walls the board in, and follows all the places where the robot can be after each move.
    fn brute_force(board: Vec<String>) -> Option<i64> {
        let wall = "D".repeat(board[0].len() + 1);
        let flat = format!("{wall}{}D{wall}", board.join("D"));
        if flat.len() > 200 {
            return None;
        }
        let (width, goal) = (wall.len() as isize, flat.find('G')? as isize);
        let mut places = BTreeSet::from([flat.find('R')? as isize]);
        for moves in 0..flat.len() as i64 {
            if places.contains(&goal) {
                return Some(moves);
            }
            for place in places.clone() {
                for step in [1, -1, width, -width] {
                    let mut end = place;
                    while flat.as_bytes()[(end + step) as usize] != b'D' {
                        end += step;
                    }
                    places.insert(end);
                }
            }
        }
        Some(-1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
