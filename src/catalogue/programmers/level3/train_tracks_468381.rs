//! Follow the train, and try each track that fits wherever it meets an empty cell. Exponential in
//! the 20 cells.

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};
use crate::catalogue::tools::Cell;

const INPUT: &str = "
    let n = 2..8
    let m = 2..min(8, 20/n)
    grid = list n of list m of -1..7
    where grid[0][0] == 1
    where 1 <= grid[-1][-1] <= 2
    where count(grid, 0) >= 1
";

type Grid = Vec<Vec<i64>>;

const CROSSING: i64 = 3;
/// The sides that tracks 1 to 7 join: up, down, left and right.
const SIDES: [&str; 7] = ["LR", "UD", "UDLR", "UL", "UR", "DR", "DL"];

const NO_NEW_CROSSINGS: Mistake = Mistake::new(
    "no-new-crossings",
    "빈칸에 # 모양의 3번 선로를 놓는 방법을 세지 않는",
    "leave out the ways that lay a crossing, track 3, on an empty cell",
);

pub fn listing() -> Listing {
    Listing::programmers(468381, "기차 선로", solution)
        .level(3)
        .input(INPUT)
        .example("[[1,0,-1],[0,0,7],[0,0,2]]", "2")
        .example("[[1,0,0,0,0,-1,-1],[-1,0,0,1,0,0,1]]", "2")
        .example("[[1,0,0,0,0],[0,0,3,0,2],[0,0,0,0,2]]", "4")
        .example("[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,1]]", "644")
        .example("[[1,7],[0,2]]", "1")
        .example("[[1,-1,0,0],[-1,0,0,0],[0,0,0,-1],[0,0,-1,1]]", "0")
        .generator(partly_laid)
        .mistake(NO_NEW_CROSSINGS, no_new_crossings)
}

fn solution(grid: Grid) -> usize {
    layouts(grid).len()
}

fn layouts(mut grid: Grid) -> Vec<Grid> {
    let mut found = Vec::new();
    enter(&mut grid, (0, 0), 'L', 0, &mut found);
    found
}

/// The train comes in by one side, having passed through so many cells.
fn enter(grid: &mut Grid, (row, column): Cell, side: char, passed: usize, found: &mut Vec<Grid>) {
    let Some(&given) = grid.get(row).and_then(|line| line.get(column)) else { return };
    let is_on_the_edge =
        row == 0 || column == 0 || row + 1 == grid.len() || column + 1 == grid[0].len();
    for (track, sides) in (1..).zip(SIDES) {
        if track == CROSSING && is_on_the_edge {
            continue;
        }
        if given != 0 && given != track || !sides.contains(side) {
            continue;
        }
        grid[row][column] = track;
        if (row + 1, column + 1) == (grid.len(), grid[0].len()) {
            // No rail can be used twice, so this tells whether all were used.
            if passed + 1 == rails(grid) {
                found.push(grid.clone());
            }
        } else {
            let (next, next_side) = leave((row, column), sides, side);
            enter(grid, next, next_side, passed + 1, found);
        }
        grid[row][column] = given;
    }
}

/// The next cell, and the side by which the train enters that.
fn leave((row, column): Cell, sides: &str, entered_by: char) -> (Cell, char) {
    // The two ends of a rail stand side by side.
    match sides.as_bytes()[sides.find(entered_by).unwrap_or(0) ^ 1] {
        b'U' => ((row.wrapping_sub(1), column), 'D'),
        b'D' => ((row + 1, column), 'U'),
        b'L' => ((row, column.wrapping_sub(1)), 'R'),
        _ => ((row, column + 1), 'L'),
    }
}

/// A crossing has two.
fn rails(grid: &Grid) -> usize {
    grid.iter().flatten().filter(|&&track| track > 0).count() + crossings(grid)
}

fn crossings(grid: &Grid) -> usize {
    grid.iter().flatten().filter(|&&track| track == CROSSING).count()
}

fn no_new_crossings(grid: Grid) -> usize {
    let given = crossings(&grid);
    layouts(grid).iter().filter(|layout| crossings(layout) == given).count()
}

/// Some cells of a finished layout, now and then with one cell changed.
fn partly_laid(rng: &mut Rng, size: Size) -> Json {
    let n = if size.is_largest() { 4 } else { rng.pick(&[2, 3, 3, 4, 4, 5, 5, 6, 7, 8]) };
    let m = size.count(rng, 2, 8.min(20 / n));
    let mut grid = vec![vec![0; m]; n];
    grid[0][0] = 1;
    grid[n - 1][m - 1] = if m == 2 { 2 } else { rng.between(1, 2) };
    let finished = rng.pick(&layouts(grid.clone())).concat();
    let shown = rng.pick(&[0, 10, 25, 60]);
    for i in 1..n * m - 1 {
        if rng.chance(shown) {
            grid[i / m][i % m] = if finished[i] == 0 { -1 } else { finished[i] };
        }
    }
    let changed = if rng.chance(25) { rng.between(-1, 7) } else { 0 };
    for value in [changed, 0] {
        let i = 1 + rng.index(n * m - 2);
        grid[i / m][i % m] = value;
    }
    json!([grid])
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::{CROSSING, Grid, SIDES};
    use crate::catalogue::proof::Proof;

    /// Fills the empty cells in every way, and only then runs the train.
    fn brute_force(mut grid: Grid) -> Option<usize> {
        let cells = iproduct!(0..grid.len(), 0..grid[0].len()).collect_vec();
        let empty = cells.iter().copied().filter(|&(i, j)| grid[i][j] == 0).collect_vec();
        if empty.len() > 4 {
            return None;
        }
        let mut ways = 0;
        for tracks in empty.iter().map(|_| 0..=7).multi_cartesian_product() {
            for (&(i, j), track) in empty.iter().zip(tracks) {
                grid[i][j] = track;
            }
            let (mut cell, mut side, mut route) = ((0, 0), 'L', Vec::new());
            while cells.contains(&cell) && grid[cell.0][cell.1] > 0 {
                let sides = SIDES[grid[cell.0][cell.1] as usize - 1];
                if !sides.contains(side) {
                    break;
                }
                route.push(cell);
                (cell, side) = super::leave(cell, sides, side);
            }
            ways += usize::from(cells.iter().all(|&(i, j)| {
                let needed = usize::from(grid[i][j] > 0) + usize::from(grid[i][j] == CROSSING);
                route.iter().filter(|&&cell| cell == (i, j)).count() == needed
            }));
        }
        Some(ways)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
