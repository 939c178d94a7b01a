//! Put a ring of empty cells around the store, and before each request find the empty cells that
//! join it. O(requests × n m).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{Cell, neighbours, steps_from};

const INPUT: &str = r#"
    let m = 2..50
    storage = list 2..50 of text m of "A-Z"
    requests = list 1..100 of text 1..2 of "A-Z"
"#;
const PROMISE: Promise = Promise {
    ko: "요청 하나는 한 종류의 알파벳으로만 이루어져야 합니다.",
    en: "The letters of one request must be the same.",
};
const EMPTY: u8 = b'.';

const HOLE_IS_OUTSIDE: Mistake = Mistake::new(
    "hole-is-outside",
    "컨테이너에 둘러싸인 안쪽 빈칸도 창고 외부로 보는",
    "treat an empty cell as the outside even when containers enclose it",
);
const DIGS_IN_ONE_REQUEST: Mistake = Mistake::new(
    "digs-in-one-request",
    "요청을 처리하는 도중에 새로 드러난 컨테이너까지 같은 요청에서 꺼내는",
    "take out containers that are uncovered only during the same request",
);

pub fn listing() -> Listing {
    Listing::programmers(388353, "지게차와 크레인", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["AZWQY","CAABX","BBDDA","ACACA"], ["A","BB","A"]"#, "11")
        .example(r#"["HAH","HBH","HHH","HAH","HBH"], ["C","B","B","B","B","H"]"#, "4")
        .validator(is_legal, PROMISE)
        .generator(warehouse)
        .mistake(HOLE_IS_OUTSIDE, takes_holes_for_the_outside)
        .mistake(DIGS_IN_ONE_REQUEST, digs_in_one_request)
}

fn solution(storage: Vec<String>, requests: Vec<String>) -> usize {
    containers_left(&storage, &requests, |grid, _| outside(grid, &[EMPTY]))
}

/// `reach` gives the cells at which the forklift can stand, for the kind that is asked for.
fn containers_left(
    storage: &[String],
    requests: &[String],
    reach: fn(&[Vec<u8>], u8) -> Vec<Cell>,
) -> usize {
    let (rows, columns) = (storage.len() + 2, storage[0].len() + 2);
    let mut grid = vec![vec![EMPTY; columns]; rows];
    for (row, line) in storage.iter().enumerate() {
        grid[row + 1][1..columns - 1].copy_from_slice(line.as_bytes());
    }
    for request in requests {
        let kind = request.as_bytes()[0];
        let stands = if request.len() == 2 { every_cell(&grid) } else { reach(&grid, kind) };
        for stand in stands {
            for (row, column) in neighbours(stand, rows, columns) {
                if grid[row][column] == kind {
                    grid[row][column] = EMPTY;
                }
            }
        }
    }
    grid.iter().flatten().filter(|&&cell| cell != EMPTY).count()
}

fn every_cell(grid: &[Vec<u8>]) -> Vec<Cell> {
    (0..grid.len()).cartesian_product(0..grid[0].len()).collect()
}

/// The cells that join the ring through cells of these kinds.
fn outside(grid: &[Vec<u8>], open: &[u8]) -> Vec<Cell> {
    let steps = steps_from((0, 0), |&cell| {
        let around = neighbours(cell, grid.len(), grid[0].len());
        around.filter(|&(row, column)| open.contains(&grid[row][column]))
    });
    steps.into_keys().collect()
}

fn takes_holes_for_the_outside(storage: Vec<String>, requests: Vec<String>) -> usize {
    containers_left(&storage, &requests, |grid, _| {
        every_cell(grid).into_iter().filter(|&(row, column)| grid[row][column] == EMPTY).collect()
    })
}

fn digs_in_one_request(storage: Vec<String>, requests: Vec<String>) -> usize {
    containers_left(&storage, &requests, |grid, kind| outside(grid, &[EMPTY, kind]))
}

fn is_legal(_storage: Vec<String>, requests: Vec<String>) -> bool {
    requests.iter().all(|request| request.chars().all_equal())
}

/// Few kinds and few requests, so that holes open up and yet something is left.
fn warehouse(rng: &mut Rng, size: Size) -> Json {
    let (n, m) = (size.count(rng, 2, 50), size.count(rng, 2, 50));
    let all = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let kinds =
        if size.is_largest() { "ABCXYZ" } else { rng.pick(&["AB", "ABC", "AOXZ", "ABCXYZ", all]) };
    let kind = |rng: &mut Rng| char::from(rng.pick(kinds.as_bytes())).to_string();
    let storage: Vec<String> = (0..n).map(|_| (0..m).map(|_| kind(rng)).collect()).collect();
    let count =
        if size.is_largest() { size.count(rng, 1, 100) } else { 1 + rng.index(3 * kinds.len()) };
    let cranes = if size.is_largest() { 1 } else { rng.pick(&[0, 20, 40]) };
    let mut requests = Vec::new();
    for _ in 0..count {
        requests.push(kind(rng).repeat(if rng.chance(cranes) { 2 } else { 1 }));
    }
    json!([storage, requests])
}
