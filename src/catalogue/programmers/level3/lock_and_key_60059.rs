//! Try the key in each of its four turns at each place. O(N⁴).

use itertools::iproduct;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

use std::ops::Range;

const INPUT: &str = "
    let M = 3..20
    let N = M..20
    key = list M of list M of 0..1
    lock = list N of list N of 0..1
";

const NO_OVERHANG: Mistake = Mistake::new(
    "no-overhang",
    "열쇠가 자물쇠의 위쪽이나 왼쪽으로 삐져나오는 위치를 시도하지 않는",
    "never let the key stick out above or to the left of the lock",
);
const BUMPS_MAY_MEET: Mistake = Mistake::new(
    "bumps-may-meet",
    "열쇠의 돌기와 자물쇠의 돌기가 만나도 열린다고 보는",
    "let a bump of the key meet a bump of the lock",
);
const NO_HOLES: Mistake = Mistake::new(
    "no-holes",
    "자물쇠에 홈이 하나도 없는 경우를 처리하지 못하는",
    "miss the case of a lock with no holes",
);
const TOO_FEW_TURNS: Mistake = Mistake::new(
    "too-few-turns",
    "열쇠를 돌린 네 방향 중 일부를 시도하지 않는",
    "leave some of the four turns of the key untried",
);
const MISSES_EDGE_PLACES: Mistake = Mistake::new(
    "misses-edge-places",
    "열쇠가 자물쇠의 가장자리 한 줄에만 걸치는 위치를 빠뜨리는",
    "miss places where the key covers just one edge row or column of the lock",
);

type Grid = Vec<Vec<u8>>;

pub fn listing() -> Listing {
    Listing::programmers(60059, "자물쇠와 열쇠", solution)
        .level(3)
        .input(INPUT)
        .example("[[0,0,0],[1,0,0],[0,1,1]], [[1,1,1],[1,1,0],[1,0,1]]", "true")
        // The page does not say whether a lock with no holes opens to a key that cannot touch it.
        .avoids(|key: Grid, lock: Grid| {
            has_no_holes(&lock)
                && !opens(key.clone(), &lock, 1 - key.len() as i64..lock.len() as i64, u8::ne)
        })
        .shape("cut-to-fit", Scope::Aimed, cut_to_fit)
        .shape("wide-cut-to-fit", Scope::Random, cut_to_fit)
        .shape("largest-cut-to-fit", Scope::Large, cut_to_fit)
        .mistake(NO_OVERHANG, |key, lock: Grid| opens(key, &lock, 0..lock.len() as i64, u8::ne))
        .mistake(BUMPS_MAY_MEET, |key: Grid, lock: Grid| {
            opens(key.clone(), &lock, shifts(&key, &lock), |key, lock| key + lock > 0)
        })
        .missed_case(NO_HOLES, |_: Grid, lock: Grid| has_no_holes(&lock))
        .mistake(NO_OVERHANG, |key: Grid, lock: Grid| {
            let inside = 0..(lock.len() - key.len()) as i64 + 1;
            opens(key, &lock, inside, u8::ne)
        })
        .mistake(MISSES_EDGE_PLACES, |key: Grid, lock: Grid| {
            opens(key.clone(), &lock, -(key.len() as i64)..lock.len() as i64 - 1, u8::ne)
        })
        .mistake(TOO_FEW_TURNS, |key, lock| opens_in_turns(key, lock, 1))
        .mistake(TOO_FEW_TURNS, |key, lock| opens_in_turns(key, lock, 3))
}

fn solution(key: Grid, lock: Grid) -> bool {
    let shifts = shifts(&key, &lock);
    opens(key, &lock, shifts, u8::ne)
}

fn shifts(key: &Grid, lock: &Grid) -> Range<i64> {
    -(key.len() as i64)..lock.len() as i64
}

fn opens(mut key: Grid, lock: &Grid, shifts: Range<i64>, fits: fn(&u8, &u8) -> bool) -> bool {
    for _ in 0..4 {
        for shift in iproduct!(shifts.clone(), shifts.clone()) {
            let mut cells = iproduct!(0..lock.len(), 0..lock.len());
            if cells
                .all(|(row, column)| fits(&key_over(&key, shift, row, column), &lock[row][column]))
            {
                return true;
            }
        }
        key = turned(&key);
    }
    false
}

/// What the shifted key has over a cell of the lock; 0 where it does not reach.
fn key_over(key: &Grid, (down, right): (i64, i64), row: usize, column: usize) -> u8 {
    // A negative place wraps around to far outside.
    let (row, column) = ((row as i64 - down) as usize, (column as i64 - right) as usize);
    if row < key.len() && column < key.len() { key[row][column] } else { 0 }
}

fn turned(key: &Grid) -> Grid {
    (0..key.len()).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect()
}

fn has_no_holes(lock: &Grid) -> bool {
    lock.iter().all(|row| !row.contains(&0))
}

fn opens_in_turns(mut key: Grid, lock: Grid, turns: usize) -> bool {
    for _ in 0..turns {
        for shift in iproduct!(shifts(&key, &lock), shifts(&key, &lock)) {
            let mut cells = iproduct!(0..lock.len(), 0..lock.len());
            if cells.all(|(row, column)| key_over(&key, shift, row, column) != lock[row][column]) {
                return true;
            }
        }
        key = turned(&key);
    }
    false
}

/// A lock that is cut for the key, and then perhaps spoilt in one cell.
fn cut_to_fit(rng: &mut Rng, size: Size) -> Json {
    let lock_side =
        if size.is_largest() || rng.chance(30) { size.count(rng, 3, 20) } else { 3 + rng.index(3) };
    let key_side = if size.is_largest() { lock_side } else { 3 + rng.index(lock_side - 2) };
    let bumps = rng.pick(&[20, 50, 80]);
    let mut key: Grid = (0..key_side)
        .map(|_| (0..key_side).map(|_| u8::from(rng.chance(bumps))).collect())
        .collect();
    let mut roll = || rng.between(1 - key_side as i64, lock_side as i64 - 1);
    let shift = (roll(), roll());
    let cut = |row| (0..lock_side).map(|column| 1 - key_over(&key, shift, row, column)).collect();
    let mut lock: Grid = (0..lock_side).map(cut).collect();
    if rng.chance(35) {
        lock[rng.index(lock_side)][rng.index(lock_side)] ^= 1;
    }
    for _ in 0..rng.index(4) {
        key = turned(&key);
    }
    json!([key, lock])
}
