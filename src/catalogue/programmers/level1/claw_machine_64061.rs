//! Play the moves, with the basket as a stack. O(N × moves).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    let n = 5..30
    board = list n of list n of 0..100
    moves = list 1..1000 of 1..n
";
const STACKED: Promise = Promise {
    ko: "인형 바로 아래 칸은 비어 있을 수 없습니다",
    en: "no doll has an empty cell under it",
};

const PICKS_UP_NOTHING: Mistake = Mistake::new(
    "picks-up-nothing",
    "인형이 없는 줄에서 빈칸(0)을 인형처럼 바구니에 담는",
    "put a 0 in the basket, as if it were a doll, when the column is empty",
);
const BURST_DOLL_STAYS: Mistake = Mistake::new(
    "burst-doll-stays",
    "집어 올린 인형이 터질 때는 그 인형을 격자에서 지우지 않는",
    "leave a doll on the board when it bursts in the basket",
);
const COUNTS_PAIRS: Mistake = Mistake::new(
    "counts-pairs",
    "사라진 인형의 수가 아니라 터진 횟수를 세는",
    "count the bursts, and not the dolls that vanish",
);
const LONE_DOLL_STAYS: Mistake = Mistake::new(
    "lone-doll-stays",
    "바구니에 인형이 하나뿐일 때는 같은 인형을 넣어도 터뜨리지 않는",
    "burst nothing when a doll lands on the only doll in the basket",
);
const PICKS_FROM_A_ROW: Mistake = Mistake::new(
    "picks-from-a-row",
    "크레인의 위치를 세로줄이 아니라 가로줄의 번호로 읽는",
    "take the crane's position for a row of the board, and not a column",
);
const EMPTIES_THE_COLUMN: Mistake = Mistake::new(
    "empties-the-column",
    "한 번에 인형 하나가 아니라 그 줄의 인형을 모두 집어 올리는",
    "pick up all the dolls of a column in one move",
);

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    PicksUpNothing,
    BurstDollStays,
    LoneDollStays,
}

pub fn listing() -> Listing {
    Listing::programmers(64061, "크레인 인형뽑기 게임", play(None))
        .level(1)
        .input(INPUT)
        .validator(is_stacked, STACKED)
        .generator(game)
        .example(
            "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]",
            "4",
        )
        .mistake(PICKS_UP_NOTHING, play(Some(Flaw::PicksUpNothing)))
        .mistake(BURST_DOLL_STAYS, play(Some(Flaw::BurstDollStays)))
        .mistake(COUNTS_PAIRS, |board, moves| play(None)(board, moves) / 2)
        .mistake(LONE_DOLL_STAYS, play(Some(Flaw::LoneDollStays)))
        .mistake(PICKS_FROM_A_ROW, picks_from_a_row)
        .mistake(EMPTIES_THE_COLUMN, empties_the_column)
}

/// The solution, with at most one flaw.
fn play(flaw: Option<Flaw>) -> impl Fn(Vec<Vec<i64>>, Vec<usize>) -> i64 {
    move |mut board, moves| {
        let (mut basket, mut vanished) = (Vec::new(), 0);
        for position in moves {
            let column = position - 1;
            let row = board.iter().position(|row| row[column] != 0).unwrap_or(0);
            let doll = std::mem::take(&mut board[row][column]);
            if doll == 0 && flaw != Some(Flaw::PicksUpNothing) {
                continue;
            }
            let is_overlooked = flaw == Some(Flaw::LoneDollStays) && basket.len() == 1;
            if basket.last() == Some(&doll) && !is_overlooked {
                basket.pop();
                vanished += 2;
                if flaw == Some(Flaw::BurstDollStays) {
                    board[row][column] = doll;
                }
            } else {
                basket.push(doll);
            }
        }
        vanished
    }
}

fn is_stacked(board: Vec<Vec<i64>>) -> bool {
    board.windows(2).all(|rows| (0..board.len()).all(|i| rows[0][i] == 0 || rows[1][i] != 0))
}

/// Mostly few kinds of doll, so that many burst.
fn game(rng: &mut Rng, size: Size) -> Json {
    let n = if rng.chance(50) && !size.is_largest() { 5 } else { size.count(rng, 5, 30) };
    let (kind_count, highest) = (rng.pick(&[1, 2, 2, 3, 3, 5, 30]), rng.pick(&[5, 12, 100]));
    let mut kinds = rng.rolls(kind_count, 1..=highest);
    kinds[0] = highest;
    let mut board = vec![vec![0; n]; n];
    for column in 0..n {
        for row in &mut board[rng.index(n + 1)..] {
            row[column] = rng.pick(&kinds);
        }
    }
    let move_count = size.count(rng, 1, 1000) as u32;
    json!([board, rng.rolls(move_count, 1..=n as u32)])
}

fn picks_from_a_row(board: Vec<Vec<i64>>, moves: Vec<usize>) -> i64 {
    let turned = (0..board.len()).map(|i| board.iter().map(|row| row[i]).collect()).collect();
    play(None)(turned, moves)
}

fn empties_the_column(board: Vec<Vec<i64>>, moves: Vec<usize>) -> i64 {
    let repeated = moves.into_iter().unique().flat_map(|position| vec![position; board.len()]);
    play(None)(board.clone(), repeated.collect())
}
