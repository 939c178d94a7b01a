//! Minimax over every game. A game of odd length is won by the player who starts it. Exponential in
//! the 25 tiles, with recursion no deeper than that.

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::{Cell, neighbours};

const INPUT: &str = "
    let width = 1..5
    board = list 1..5 of list width of 0..1
    aloc = [0..len(board)-1, 0..width-1]
    bloc = [0..len(board)-1, 0..width-1]
    where board[aloc[0]][aloc[1]] == 1
    where board[bloc[0]][bloc[1]] == 1
";

const NEVER_FALLS: Mistake = Mistake::new(
    "never-falls",
    "함께 서 있던 발판이 사라져도 남은 플레이어가 계속 움직이게 하는",
    "let a player move on after the tile that both stood on has vanished",
);
const MIXES_WINS_AND_LOSSES: Mistake = Mistake::new(
    "mixes-wins-and-losses",
    "이기는 수와 지는 수의 이동 횟수를 구분하지 않고 함께 비교하는",
    "compare the lengths of winning and losing moves with one another",
);
const LOSER_HURRIES: Mistake = Mistake::new(
    "loser-hurries",
    "질 수밖에 없는 플레이어도 게임을 빨리 끝내려 한다고 보는",
    "have a player who must lose end the game as soon as possible",
);

type Board = Vec<Vec<i64>>;
/// Whether the player to move wins, and after how many moves.
type End = (bool, i64);

pub fn listing() -> Listing {
    Listing::programmers(92345, "사라지는 발판", solution)
        .level(3)
        .input(INPUT)
        .example("[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]", "5")
        .example("[[1,1,1],[1,0,1],[1,1,1]], [1,0], [1,2]", "4")
        .example("[[1,1,1,1,1]], [0,0], [0,4]", "4")
        .example("[[1]], [0,0], [0,0]", "0")
        .shape("few-holes", Scope::Aimed, few_holes)
        .mistake(NEVER_FALLS, |mut board: Board, aloc, bloc| moves(&mut board, aloc, bloc, false))
        .mistake(MIXES_WINS_AND_LOSSES, |mut board: Board, aloc, bloc| {
            play(&mut board, aloc, bloc, shortest_of_all).1
        })
        .mistake(MIXES_WINS_AND_LOSSES, |mut board: Board, aloc, bloc| {
            play(&mut board, aloc, bloc, one_running_length).1
        })
        .mistake(LOSER_HURRIES, |mut board: Board, aloc, bloc| {
            play(&mut board, aloc, bloc, loser_hurries).1
        })
}

fn solution(mut board: Board, aloc: Cell, bloc: Cell) -> i64 {
    moves(&mut board, aloc, bloc, true)
}

fn moves(board: &mut Board, mover: Cell, waiter: Cell, can_fall: bool) -> i64 {
    let tile = std::mem::take(&mut board[mover.0][mover.1]);
    if tile == 0 && can_fall {
        return 0;
    }
    let (mut quickest_win, mut slowest_loss) = (None, 0);
    for next in neighbours(mover, board.len(), board[0].len()) {
        if board[next.0][next.1] == 1 {
            let length = 1 + moves(board, waiter, next, can_fall);
            if length % 2 == 0 {
                slowest_loss = slowest_loss.max(length);
            } else if quickest_win.is_none_or(|quickest| length < quickest) {
                quickest_win = Some(length);
            }
        }
    }
    board[mover.0][mover.1] = tile;
    quickest_win.unwrap_or(slowest_loss)
}

fn play(board: &mut Board, mover: Cell, waiter: Cell, choose: fn(&[End]) -> End) -> End {
    if std::mem::take(&mut board[mover.0][mover.1]) == 0 {
        return (false, 0);
    }
    let mut ends = Vec::new();
    for next in neighbours(mover, board.len(), board[0].len()) {
        if board[next.0][next.1] == 1 {
            let (other_wins, length) = play(board, waiter, next, choose);
            ends.push((!other_wins, length + 1));
        }
    }
    board[mover.0][mover.1] = 1;
    if ends.is_empty() { (false, 0) } else { choose(&ends) }
}

/// A player who can win takes the shortest game, even one that is lost.
fn shortest_of_all(ends: &[End]) -> End {
    let can_win = ends.iter().any(|&(wins, _)| wins);
    let lengths = ends.iter().map(|&(_, length)| length);
    (can_win, lengths.fold(ends[0].1, if can_win { i64::min } else { i64::max }))
}

/// Each win may lower one and the same length, and each loss may raise it.
fn one_running_length(ends: &[End]) -> End {
    let (mut can_win, mut best) = ends[0];
    for &(wins, length) in ends {
        can_win |= wins;
        best = if wins { best.min(length) } else { best.max(length) };
    }
    (can_win, best)
}

fn loser_hurries(ends: &[End]) -> End {
    ends.iter().copied().min_by_key(|&(wins, length)| (!wins, length)).unwrap_or_default()
}

fn few_holes(rng: &mut Rng, _: Size) -> Json {
    let (height, width) = (2 + rng.index(3), 2 + rng.index(4));
    let mut board = vec![vec![1; width]; height];
    for _ in 0..rng.index(5) {
        board[rng.index(height)][rng.index(width)] = 0;
    }
    let [aloc, bloc] = [(); 2].map(|()| (rng.index(height), rng.index(width)));
    board[aloc.0][aloc.1] = 1;
    board[bloc.0][bloc.1] = 1;
    json!([board, aloc, bloc])
}
