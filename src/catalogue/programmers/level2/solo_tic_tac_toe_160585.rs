//! O has as many marks as X or one more, and whoever has a line must have moved last. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"board = list 3 of text 3 of ".OX""#;
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const PLAYS_ON_AFTER_A_WIN: Mistake = Mistake::new(
    "plays-on-after-a-win",
    "한쪽이 이긴 뒤에 상대가 표시를 더 한 게임판을 나올 수 있는 상황으로 보는",
    "accept a board on which the loser moved after the game was won",
);
const TWO_LINES_REFUSED: Mistake = Mistake::new(
    "two-lines-refused",
    "한 사람이 두 줄을 완성한 게임판은 나올 수 없다고 보는",
    "refuse every board on which one player has two lines",
);

pub fn listing() -> Listing {
    Listing::programmers(160585, "혼자서 하는 틱택토", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["O.X",".O.","..X"]"#, "1")
        .example(r#"["OOO","...","XXX"]"#, "0")
        .example(r#"["...",".X.","..."]"#, "0")
        .example(r#"["...","...","..."]"#, "1")
        .shape("in-turns", Scope::Aimed, in_turns)
        .shape("random-in-turns", Scope::Random, in_turns)
        .shape("two-lines", Scope::Aimed, two_lines)
        .mistake(PLAYS_ON_AFTER_A_WIN, |board: Vec<String>| overlooks_wins_of(board, "O"))
        .mistake(PLAYS_ON_AFTER_A_WIN, |board: Vec<String>| overlooks_wins_of(board, "X"))
        .mistake(PLAYS_ON_AFTER_A_WIN, |board: Vec<String>| overlooks_wins_of(board, "OX"))
        .mistake(
            TWO_LINES_REFUSED,
            |board: Vec<String>| {
                if lines(&board, b'O') > 1 { 0 } else { solution(board) }
            },
        )
}

fn solution(board: Vec<String>) -> u8 {
    match lead(&board) {
        0 => u8::from(lines(&board, b'O') == 0),
        1 => u8::from(lines(&board, b'X') == 0),
        _ => 0,
    }
}

/// How many more marks O has than X.
fn lead(board: &[String]) -> i64 {
    let cells = board.concat();
    cells.matches('O').count() as i64 - cells.matches('X').count() as i64
}

fn lines(board: &[String], mark: u8) -> usize {
    let cells = board.concat().into_bytes();
    LINES.iter().filter(|line| line.iter().all(|&cell| cells[cell] == mark)).count()
}

fn overlooks_wins_of(board: Vec<String>, players: &str) -> u8 {
    let winners: Vec<u8> = "OX".bytes().filter(|&mark| lines(&board, mark) > 0).collect();
    match winners[..] {
        [winner] if players.as_bytes().contains(&winner) => u8::from(matches!(lead(&board), 0 | 1)),
        _ => solution(board),
    }
}

/// The players take turns, but do not stop at a win.
fn in_turns(rng: &mut Rng, _: Size) -> Json {
    let mut cells = ['.'; 9];
    for turn in 0..rng.roll(4..=9) as usize {
        cells[turn] = ['O', 'X'][turn % 2];
    }
    rng.shuffle(&mut cells);
    written(cells)
}

fn two_lines(rng: &mut Rng, _: Size) -> Json {
    let mut cells = ['X'; 9];
    for cell in [rng.pick(&LINES), rng.pick(&LINES)].concat() {
        cells[cell] = 'O';
    }
    written(cells)
}

fn written(cells: [char; 9]) -> Json {
    json!([cells.chunks(3).map(String::from_iter).collect::<Vec<_>>()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Plays the board's marks in every order.
    fn can_reach(cells: Vec<u8>, goal: &[u8], mark: u8) -> bool {
        let board = [String::from_utf8(cells.clone()).unwrap()];
        let is_over = super::lines(&board, b'O') + super::lines(&board, b'X') > 0;
        let leads_there = |cell: usize| {
            let mut next = cells.clone();
            next[cell] = mark;
            cells[cell] == b'.' && goal[cell] == mark && can_reach(next, goal, b'O' + b'X' - mark)
        };
        cells == goal || !is_over && (0..9).any(leads_there)
    }

    fn brute_force(board: Vec<String>) -> Option<u8> {
        Some(can_reach(vec![b'.'; 9], board.concat().as_bytes(), b'O').into())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
