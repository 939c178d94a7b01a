//! Join the cells into pools once; a column yields the different pools that it crosses. O(nm).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::{Groups, neighbours};

const INPUT: &str = "
    let m = 1..500
    land = list 1..500 of list m of 0..1
";

const POOL_COUNTED_TWICE: Mistake = Mistake::new(
    "pool-counted-twice",
    "시추관이 같은 덩어리를 떨어진 곳에서 다시 지나면 그 덩어리를 또 더하는",
    "add a pool again when the pipe leaves it and comes back into it",
);
const EQUAL_POOLS_AS_ONE: Mistake = Mistake::new(
    "equal-pools-as-one",
    "크기가 같은 서로 다른 덩어리를 한 번만 더하는",
    "add only one of two different pools of the same size",
);
const NO_OIL: Mistake =
    Mistake::new("no-oil", "석유가 전혀 없는 땅을 처리하지 못하는", "fail on land that has no oil");

pub fn listing() -> Listing {
    Listing::programmers(250136, "[PCCP 기출문제] 2번 / 석유 시추", solution)
        .level(2)
        .other_names(&["석유 시추"])
        .input(INPUT)
        .example(
            "[[0,0,0,1,1,1,0,0],[0,0,0,0,1,1,0,0],[1,1,0,0,0,1,1,0],[1,1,1,0,0,0,0,0],
             [1,1,1,0,0,0,1,1]]",
            "9",
        )
        .example(
            "[[1,0,1,0,1,1],[1,0,1,0,0,0],[1,0,1,0,0,1],[1,0,0,1,0,0],[1,0,0,1,0,1],
             [1,0,0,0,0,0],[1,1,1,1,1,1]]",
            "16",
        )
        .shape("dry-or-rich", Scope::Aimed, dry_or_rich)
        .time_limits(EFFICIENCY_TEST)
        .mistake(POOL_COUNTED_TWICE, |land| {
            best_column(land, |pools| pools.iter().dedup().map(|pool| pool.size).sum())
        })
        .mistake(EQUAL_POOLS_AS_ONE, |land| {
            best_column(land, |pools| pools.iter().map(|pool| pool.size).unique().sum())
        })
        .missed_case(NO_OIL, |land: Vec<Vec<usize>>| !land.concat().contains(&1))
}

/// A dry cell is a pool of its own, of size 0.
#[derive(PartialEq)]
struct Pool {
    leader: usize,
    size: usize,
}

fn solution(land: Vec<Vec<usize>>) -> usize {
    best_column(land, |pools| {
        pools.iter().unique_by(|pool| pool.leader).map(|pool| pool.size).sum()
    })
}

/// `oil` gets the pool of each cell of a column.
fn best_column(land: Vec<Vec<usize>>, oil: fn(&[Pool]) -> usize) -> usize {
    let (n, m) = (land.len(), land[0].len());
    let mut groups = Groups::new(n * m);
    for (row, column) in (0..n).cartesian_product(0..m) {
        for (next_row, next_column) in neighbours((row, column), n, m) {
            if land[row][column] == 1 && land[next_row][next_column] == 1 {
                groups.join(next_row * m + next_column, row * m + column);
            }
        }
    }
    let mut sizes = vec![0; n * m];
    for cell in 0..n * m {
        sizes[groups.leader(cell)] += land[cell / m][cell % m];
    }
    let mut best = 0;
    for column in 0..m {
        let leaders = (0..n).map(|row| groups.leader(row * m + column));
        let pools: Vec<_> = leaders.map(|leader| Pool { leader, size: sizes[leader] }).collect();
        best = best.max(oil(&pools));
    }
    best
}

fn dry_or_rich(rng: &mut Rng, size: Size) -> Json {
    let (n, m) = (size.count(rng, 1, 500), size.count(rng, 1, 500));
    let percent = rng.pick(&[0, 30, 70]);
    let mut row = || (0..m).map(|_| u8::from(rng.chance(percent))).collect_vec();
    json!([(0..n).map(|_| row()).collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn drain(land: &mut [Vec<usize>], row: usize, column: usize) -> usize {
        if land.get(row).and_then(|line| line.get(column)) != Some(&1) {
            return 0;
        }
        land[row][column] = 0;
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
        1 + around.iter().map(|&(row, column)| drain(land, row, column)).sum::<usize>()
    }

    /// Drills each column of a fresh copy.
    fn brute_force(land: Vec<Vec<usize>>) -> Option<usize> {
        let drill = |column| {
            let mut left = land.clone();
            (0..land.len()).map(|row| drain(&mut left, row, column)).sum()
        };
        (land.len() * land[0].len() <= 400).then(|| (0..land[0].len()).map(drill).max())?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
