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

type Board = Vec<Vec<i64>>;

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
