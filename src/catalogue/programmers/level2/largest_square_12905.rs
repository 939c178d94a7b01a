//! The largest square that ends at a 1 is one wider than the least of those that end above it, on
//! its left and between the two. O(rows × columns).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let columns = 1..1000
    board = list 1..1000 of list columns of 0..1
";

const SKIPS_THE_FIRST_LINES: Mistake = Mistake::new(
    "skips-the-first-lines",
    "첫 행이나 첫 열에만 1이 있으면 그 1을 정사각형으로 세지 않는",
    "find no square when the only ones are in the first row or column",
)
.judge_accepts();
const NEVER_ZERO: Mistake = Mistake::new(
    "never-zero",
    "표에 1이 하나도 없는 경우를 제대로 처리하지 못하는",
    "mishandle a board with no 1 on it",
);

pub fn listing() -> Listing {
    Listing::programmers(12905, "가장 큰 정사각형 찾기", solution)
        .level(2)
        .input(INPUT)
        .example("[[0,1,1,1],[1,1,1,1],[1,1,1,1],[0,0,1,0]]", "9")
        .example("[[0,0,1,1],[1,1,1,1]]", "4")
        .shape("few-holes", Scope::Aimed, few_holes)
        .shape("random-few-holes", Scope::Random, few_holes)
        .shape("largest-few-holes", Scope::Large, few_holes)
        .shape("lone-one", Scope::Aimed, lone_one)
        .time_limits(EFFICIENCY_TEST)
        .mistake(SKIPS_THE_FIRST_LINES, skips_the_first_lines)
        .mistake(SKIPS_THE_FIRST_LINES, |board: Vec<Vec<usize>>| {
            let is_one_line = board.len() == 1 || board[0].len() == 1;
            if is_one_line { solution(board) } else { skips_the_first_lines(board) }
        })
        .mistake(SKIPS_THE_FIRST_LINES, |board: Vec<Vec<usize>>| {
            board[0][0].max(skips_the_first_lines(board))
        })
        .missed_case(NEVER_ZERO, |board: Vec<Vec<usize>>| solution(board) == 0)
}

fn solution(mut board: Vec<Vec<usize>>) -> usize {
    let mut widest = 0;
    for i in 0..board.len() {
        for j in 0..board[i].len() {
            if i > 0 && j > 0 && board[i][j] == 1 {
                board[i][j] += board[i - 1][j].min(board[i][j - 1]).min(board[i - 1][j - 1]);
            }
            widest = widest.max(board[i][j]);
        }
    }
    widest * widest
}

fn skips_the_first_lines(board: Vec<Vec<usize>>) -> usize {
    if board[1..].iter().any(|row| row[1..].contains(&1)) { solution(board) } else { 0 }
}

fn few_holes(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 1000 } else { 30 };
    let (rows, columns) = (size.count(rng, 1, most), size.count(rng, 1, most));
    let mut board = vec![vec![1; columns]; rows];
    for _ in 0..=rng.index(rows + columns) {
        board[rng.index(rows)][rng.index(columns)] = 0;
    }
    json!([board])
}

/// A single 1, or none.
fn lone_one(rng: &mut Rng, size: Size) -> Json {
    let (rows, columns) = (size.count(rng, 1, 9), size.count(rng, 1, 9));
    let mut board = vec![vec![0; columns]; rows];
    board[rng.index(rows)][rng.index(columns)] = u8::from(rng.chance(75));
    json!([board])
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    fn brute_force(board: Vec<Vec<usize>>) -> Option<usize> {
        let (rows, columns) = (board.len(), board[0].len());
        if rows * columns > 200 {
            return None;
        }
        let is_full = |&(top, left, side): &(usize, usize, usize)| {
            top + side <= rows
                && left + side <= columns
                && iproduct!(top..top + side, left..left + side).all(|(i, j)| board[i][j] == 1)
        };
        iproduct!(0..rows, 0..columns, 0..=rows)
            .filter(is_full)
            .map(|(_, _, side)| side * side)
            .max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
