//! A matrix counts the walks from cell to cell that follow d once. Raise it to the power k.
//! O((n m)³ log k).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};
use crate::catalogue::tools::neighbours;

const INPUT: &str = "
    let m = 3..8
    grid = list 3..8 of list m of 0..1000
    d = list 1..100 of -100..100
    k = 1..10^9
";
const MODULUS: i64 = 1_000_000_007;

pub fn listing() -> Listing {
    Listing::programmers(214290, "경사로의 개수", solution)
        .level(4)
        .input(INPUT)
        .example("[[3,4,6,5,3],[3,5,5,3,6],[5,6,4,3,6],[7,4,3,5,0]], [1,-2,-1,0,2], 2", "16")
        .example("[[3,6,11,12],[4,8,15,10],[2,7,0,16]], [1,-2,5], 3", "1")
        .example("[[0,0,0],[1,0,0],[0,0,0],[0,0,1],[1,0,0]], [0,0,1,-1,0,0,1,-1], 10", "595737277")
        .shape("round-trip", Scope::Aimed, round_trip)
        .shape("random-round-trip", Scope::Random, round_trip)
        .shape("largest-round-trip", Scope::Large, round_trip)
        .shape("flat", Scope::Large, |_, _| json!([vec![[7; 8]; 8], vec![0; 100], 1_000_000_000]))
}

fn solution(grid: Vec<Vec<i64>>, d: Vec<i64>, mut k: i64) -> i64 {
    let cells = grid.len() * grid[0].len();
    let mut matrix = Vec::new();
    for start in 0..cells {
        let mut ways = vec![0; cells];
        ways[start] = 1;
        matrix.push(follow(&grid, &d, ways));
    }
    let mut ways = vec![1; cells];
    while k > 0 {
        if k % 2 == 1 {
            ways = times(&ways, &matrix);
        }
        matrix = matrix.iter().map(|row| times(row, &matrix)).collect();
        k /= 2;
    }
    ways.iter().sum::<i64>() % MODULUS
}

/// From the walks that end at each cell, those that do after the slopes of `d`.
fn follow(grid: &[Vec<i64>], d: &[i64], mut ways: Vec<i64>) -> Vec<i64> {
    let (n, m) = (grid.len(), grid[0].len());
    for slope in d {
        let mut next = vec![0; n * m];
        for (cell, &count) in ways.iter().enumerate().filter(|&(_, &count)| count > 0) {
            for (row, column) in neighbours((cell / m, cell % m), n, m) {
                if grid[row][column] - grid[cell / m][cell % m] == *slope {
                    next[row * m + column] = (next[row * m + column] + count) % MODULUS;
                }
            }
        }
        ways = next;
    }
    ways
}

fn times(ways: &[i64], matrix: &[Vec<i64>]) -> Vec<i64> {
    let mut product = vec![0; ways.len()];
    for (count, row) in ways.iter().zip(matrix).filter(|&(&count, _)| count > 0) {
        for (sum, entry) in product.iter_mut().zip(row) {
            *sum = (*sum + count * entry) % MODULUS;
        }
    }
    product
}

/// Few heights, and the slopes of a walk that comes back to its start, so that it can be repeated.
fn round_trip(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 8 } else { 5 };
    let (n, m) = (size.count(rng, 3, most), size.count(rng, 3, most));
    let (low, unit) = (rng.pick(&[0, 900]), rng.pick(&[1, 50]));
    let levels = if size.is_largest() { 1 } else { rng.between(0, 2) };
    let grid: Vec<Vec<i64>> =
        (0..n).map(|_| (0..m).map(|_| low + unit * rng.between(0, levels)).collect()).collect();
    let (mut cell, mut d) = ((rng.index(n), rng.index(m)), Vec::new());
    for _ in 0..size.count(rng, 1, 50) {
        let next = rng.pick(&neighbours(cell, n, m).collect::<Vec<_>>());
        d.push(grid[next.0][next.1] - grid[cell.0][cell.1]);
        cell = next;
    }
    let back: Vec<i64> = d.iter().rev().map(|slope| -slope).collect();
    let k = if size.is_largest() {
        999_999_999
    } else {
        let most = rng.pick(&[8, 1_000_000_000]);
        rng.magnitude(most)
    };
    json!([grid, ([d, back].concat()), k])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Follows the slopes one by one, k times over.
    fn brute_force(grid: Vec<Vec<i64>>, d: Vec<i64>, k: usize) -> Option<i64> {
        let ones = vec![1; grid.len() * grid[0].len()];
        (k <= 20)
            .then(|| super::follow(&grid, &d.repeat(k), ones).iter().sum::<i64>() % super::MODULUS)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
