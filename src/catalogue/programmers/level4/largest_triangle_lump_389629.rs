//! A triangle has at most two neighbours, so they form paths and rings. On each, slide a window
//! that holds no cell twice. O(cells).

use std::collections::{HashMap, HashSet};

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    let N = 1..200000
    let M = 1..200000/N
    grid = list N of list M of (-1 | 1)
";

const BOTH_HALVES: Mistake = Mistake::new(
    "both-halves",
    "한 칸의 두 삼각형을 모두 색칠하기도 하는",
    "colour both triangles of one cell",
);

/// A row, a column, and whether it is the half at the top of that cell.
type Triangle = (usize, usize, bool);

pub fn listing() -> Listing {
    Listing::programmers(389629, "가장 큰 삼각형 덩어리", solution)
        .level(4)
        .input(INPUT)
        .example("[[-1,-1,-1],[1,1,-1],[1,1,1]]", "5")
        .example("[[1,-1,1],[-1,1,-1]]", "4")
        .example("[[1]]", "1")
        .shape("block", Scope::Aimed, block)
        .shape("wide-block", Scope::Random, block)
        .shape("largest-block", Scope::Large, block)
        .shape("largest-winding", Scope::Large, winding)
        .mistake(BOTH_HALVES, |grid: Vec<Vec<i64>>| {
            chains(&grid).iter().map(|chain| chain.iter().unique().count()).max()
        })
}

fn solution(grid: Vec<Vec<i64>>) -> usize {
    let mut largest = 0;
    for chain in chains(&grid) {
        let (mut last_places, mut start) = (HashMap::new(), 0);
        for (place, (row, column, _)) in chain.into_iter().enumerate() {
            if let Some(earlier) = last_places.insert((row, column), place) {
                start = start.max(earlier + 1);
            }
            largest = largest.max(place + 1 - start);
        }
    }
    largest
}

/// Each path from end to end, and each ring twice around.
fn chains(grid: &[Vec<i64>]) -> Vec<Vec<Triangle>> {
    let all = iproduct!(0..grid.len(), 0..grid[0].len(), [true, false]);
    let ends = iproduct!(all.clone(), [true, false])
        .filter(|&(triangle, upright)| neighbour(grid, triangle, !upright).is_none());
    let (mut chains, mut seen) = (Vec::new(), HashSet::new());
    // Once the paths are walked from their ends, only rings are left.
    for (first, mut upright) in ends.chain(all.map(|triangle| (triangle, true))) {
        let (mut chain, mut next) = (Vec::new(), Some(first));
        while let Some(triangle) = next.filter(|&triangle| seen.insert(triangle)) {
            chain.push(triangle);
            next = neighbour(grid, triangle, upright);
            upright = !upright;
        }
        if !chain.is_empty() {
            chains.push(if next.is_some() { chain.repeat(2) } else { chain });
        }
    }
    chains
}

/// The triangle above or below if the step is upright, or else the one beside.
fn neighbour(
    grid: &[Vec<i64>],
    (row, column, is_top): Triangle,
    upright: bool,
) -> Option<Triangle> {
    if upright {
        let row = if is_top { row.checked_sub(1)? } else { row + 1 };
        return (row < grid.len()).then_some((row, column, !is_top));
    }
    let goes_left = is_top == (grid[row][column] == 1);
    let column = if goes_left { column.checked_sub(1)? } else { column + 1 };
    Some((row, column, goes_left != (*grid[row].get(column)? == 1)))
}

/// A grid that is near a square, often around a ring.
fn block(rng: &mut Rng, size: Size) -> Json {
    let (rows, columns) = (size.count(rng, 2, 447), size.count(rng, 2, 447));
    let (middle_row, middle_column, noise) =
        (rng.index(rows), rng.index(columns), rng.pick(&[10, 25, 50, 50]));
    let mut cell = |row, column| {
        if ((row <= middle_row) == (column <= middle_column)) != rng.chance(noise) { 1 } else { -1 }
    };
    json!([(0..rows)
        .map(|row| (0..columns).map(|column| cell(row, column)).collect_vec())
        .collect_vec()])
}

/// Two rows whose triangles form one very long lump.
fn winding(rng: &mut Rng, size: Size) -> Json {
    let row = [1, -1].repeat(size.count(rng, 1, 50000));
    json!([[&row, &row]])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::Groups;

    /// Tries every colouring, joining the cells whose triangles lie on the same side.
    fn brute_force(grid: Vec<Vec<i64>>) -> Option<usize> {
        let (slopes, width) = (grid.concat(), grid[0].len());
        let cells = slopes.len();
        let largest_lump = |colouring: usize| {
            let has_top = |cell: usize| colouring >> cell & 1 == 1;
            let has_left = |cell: usize| has_top(cell) == (slopes[cell] == 1);
            let mut groups = Groups::new(cells);
            for cell in 0..cells {
                if cell >= width && has_top(cell) && !has_top(cell - width) {
                    groups.join(cell, cell - width);
                }
                if cell % width > 0 && has_left(cell) && !has_left(cell - 1) {
                    groups.join(cell, cell - 1);
                }
            }
            (0..cells).map(|cell| groups.leader(cell)).counts().into_values().max()
        };
        if cells > 12 {
            return None;
        }
        (0..1 << cells).map(largest_lump).max()?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
