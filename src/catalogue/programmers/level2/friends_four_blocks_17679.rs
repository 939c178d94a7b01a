//! Mark every square of four, clear them together, and let each column fall. O((mn)²).

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    m = 2..30
    n = 2..30
    board = list m of text n of "A-Z"
"#;

const EMPTY: u8 = b' ';

const LEAVES_GAPS: Mistake = Mistake::new(
    "leaves-gaps",
    "블록을 끝까지 떨어뜨리지 않아 빈칸 위에 떠 있는 블록을 남기는",
    "leave blocks hanging over gaps, and not drop them all the way",
);
const X_IS_EMPTY: Mistake =
    Mistake::new("x-is-empty", "X 블록을 빈칸으로 취급하는", "take an X block for an empty cell");

pub fn listing() -> Listing {
    Listing::programmers(17679, "[1차] 프렌즈4블록", solution)
        .level(2)
        .input(INPUT)
        .example(r#"4, 5, ["CCBDE","AAADE","AAABF","CCBBF"]"#, "14")
        .example(r#"6, 6, ["TTTANT","RRFACC","RRRFCC","TRRRAA","TTMMMF","TMMTTJ"]"#, "15")
        .shape("few-kinds", Scope::Aimed, few_kinds)
        .shape("wide-few-kinds", Scope::Random, few_kinds)
        .shape("largest-few-kinds", Scope::Large, few_kinds)
        .mistake(LEAVES_GAPS, |m: usize, n: usize, board: Vec<String>| {
            play(m, n, board, |column| swap_once(column, 1..column.len()))
        })
        .mistake(LEAVES_GAPS, |m: usize, n: usize, board: Vec<String>| {
            play(m, n, board, |column| swap_once(column, (1..column.len()).rev()))
        })
        .mistake(X_IS_EMPTY.judge_accepts(), |m: usize, n: usize, board: Vec<String>| {
            solution(m, n, board.iter().map(|row| row.replace('X', " ")).collect())
        })
}

fn solution(m: usize, n: usize, board: Vec<String>) -> usize {
    // The sort is stable, so the blocks keep their order below the gaps.
    play(m, n, board, |column| column.sort_by_key(|&block| block != EMPTY))
}

fn play(m: usize, n: usize, board: Vec<String>, fall: fn(&mut [u8])) -> usize {
    let mut columns: Vec<Vec<u8>> =
        (0..n).map(|i| board.iter().map(|row| row.as_bytes()[i]).collect()).collect();
    let mut cleared = 0;
    loop {
        let mut marked = HashSet::new();
        for i in 1..n {
            for j in 1..m {
                let (square, block) =
                    ([(i - 1, j - 1), (i - 1, j), (i, j - 1), (i, j)], columns[i][j]);
                if block != EMPTY && square.iter().all(|&(i, j)| columns[i][j] == block) {
                    marked.extend(square);
                }
            }
        }
        if marked.is_empty() {
            return cleared;
        }
        cleared += marked.len();
        for (i, j) in marked {
            columns[i][j] = EMPTY;
        }
        for column in &mut columns {
            fall(column);
        }
    }
}

/// One pass, in which each gap changes places with what is just above it.
fn swap_once(column: &mut [u8], rows: impl Iterator<Item = usize>) {
    for row in rows {
        if column[row] == EMPTY {
            column.swap(row - 1, row);
        }
    }
}

fn few_kinds(rng: &mut Rng, size: Size) -> Json {
    let (m, n) = (size.count(rng, 4, 30), size.count(rng, 2, 30));
    let mut kinds: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut kinds);
    if rng.chance(15) {
        // Programs like to mark a gap with it.
        kinds[0] = 'X';
    }
    kinds.truncate(rng.pick(&[2, 2, 3]));
    let board: Vec<String> = (0..m).map(|_| (0..n).map(|_| rng.pick(&kinds)).collect()).collect();
    json!([m, n, board])
}
