//! In a corridor the balls cannot pass each other, which limits what each can gather; a fork lets
//! them. For each total of snow, count the sizes that the smaller ball can have. O(nm).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Scope, Size};
use crate::catalogue::tools::{Cell, neighbours, steps_from};

const INPUT: &str = r#"
    let m = 1..500
    grid = list 1..500 of text m of ".#" with 2 "o"
"#;

const PROMISE: Promise = Promise {
    ko: "두 눈덩이가 서로 만날 수 있어야 합니다.",
    en: "The two snowballs must be able to meet.",
};

pub fn listing() -> Listing {
    Listing::programmers(389631, "눈사람 만들기", solution)
        .level(5)
        .input(INPUT)
        .example("[\"#.##.\",\"#o###\",\".o.#.\",\"#..#.\"]", "12")
        .example("[\"##..\",\"##..\",\"##.#\",\".oo#\",\"####\"]", "15")
        .example("[\"###########\",\"...o.....o.\",\"###########\"]", "20")
        .example("[\"###########\",\"......o..o.\",\"###########\"]", "25")
        .validator(can_meet, PROMISE)
        .generator(corridor)
        .shape("field", Scope::Aimed, field)
        .shape("random-field", Scope::Random, field)
        .shape("largest-field", Scope::Large, field)
}

fn solution(grid: Vec<String>) -> i64 {
    let [one, other] = balls(&grid);
    let (from_one, from_other) = (reach(&grid, one, other), reach(&grid, other, one));
    let beside = open_around(&grid, other);
    let least = beside.iter().filter_map(|cell| from_one.get(cell)).min().expect("they can meet");
    let all = from_one.keys().chain(from_other.keys()).unique().count() as i64 - 2;
    // What a ball gathers without passing the other, and its distance from a fork.
    let limits = |steps: &HashMap<Cell, i64>| {
        let forks = steps.iter().filter(|&(&cell, _)| open_around(&grid, cell).len() >= 3);
        (steps.len() as i64 - 1, forks.map(|(_, &distance)| distance).min())
    };
    let limits = [limits(&from_one), limits(&from_other)];
    let mut kinds = 0;
    for total in *least..=all {
        // The least and the most that the smaller ball can have gathered.
        let (low, high) = match limits {
            [(_, Some(_)), (_, Some(_))] => (0, total),
            // To let the shut-in ball by, the other must reach the fork and step aside.
            [(own, None), (_, Some(fork))] | [(_, Some(fork)), (own, None)] => {
                (0, own.max(total - fork - 1))
            }
            [(first, None), (second, None)] => (total - first.max(second), first.min(second)),
        };
        kinds += high.min(total / 2) - low.max(0) + 1;
    }
    kinds
}

fn balls(grid: &[String]) -> [Cell; 2] {
    let mut found = Vec::new();
    for (row, line) in grid.iter().enumerate() {
        found.extend(line.match_indices('o').map(|(column, _)| (row, column)));
    }
    [found[0], found[1]]
}

fn open_around(grid: &[String], cell: Cell) -> Vec<Cell> {
    neighbours(cell, grid.len(), grid[0].len())
        .filter(|&(row, column)| grid[row].as_bytes()[column] != b'#')
        .collect()
}

fn reach(grid: &[String], start: Cell, blocked: Cell) -> HashMap<Cell, i64> {
    steps_from(start, |&cell| {
        open_around(grid, cell).into_iter().filter(move |&next| next != blocked)
    })
}

fn can_meet(grid: Vec<String>) -> bool {
    let [one, other] = balls(&grid);
    let steps = reach(&grid, one, other);
    open_around(&grid, other).iter().any(|cell| steps.contains_key(cell))
}

/// One winding corridor, with a few stubs off it.
fn corridor(rng: &mut Rng, size: Size) -> Json {
    let (n, m) = (size.count(rng, 1, 500), size.count(rng, 2, 500));
    let mut grid = vec![vec![b'#'; m]; n];
    let mut path = vec![(rng.index(n), rng.index(m))];
    let longest = if size.is_largest() { n * m } else { rng.pick(&[4, 6, 8, n * m]) };
    loop {
        let end = path[path.len() - 1];
        grid[end.0][end.1] = b'.';
        let is_apart = |&cell: &Cell| {
            grid[cell.0][cell.1] == b'#'
                && neighbours(cell, n, m).filter(|&(row, column)| grid[row][column] == b'.').count()
                    == 1
        };
        let ways = neighbours(end, n, m).filter(is_apart).collect_vec();
        if ways.is_empty() || path.len() >= longest {
            break;
        }
        path.push(rng.pick(&ways));
    }
    for _ in 0..rng.index(4) {
        let around = neighbours(rng.pick(&path), n, m).collect_vec();
        let (row, column) = rng.pick(&around);
        grid[row][column] = b'.';
    }
    rng.shuffle(&mut path);
    for &(row, column) in &path[..2] {
        grid[row][column] = b'o';
    }
    json!([grid.iter().map(|row| String::from_utf8_lossy(row)).collect_vec()])
}

/// Walls here and there, or none.
fn field(rng: &mut Rng, size: Size) -> Json {
    let (n, m) = (size.count(rng, 1, 500), size.count(rng, 2, 500));
    let walls = if size.is_largest() { 0 } else { rng.pick(&[0, 20, 40]) };
    let mut cells = (0..n * m).map(|_| if rng.chance(walls) { '#' } else { '.' }).collect_vec();
    cells[..2].fill('o');
    rng.shuffle(&mut cells);
    json!([cells.chunks(m).map(String::from_iter).collect_vec()])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{balls, open_around, steps_from};
    use crate::catalogue::proof::Proof;

    /// Rolls the balls in every way. A state is their places, the cleared cells and their sizes.
    fn brute_force(grid: Vec<String>) -> Option<usize> {
        if grid.concat().matches('.').count() > 8 {
            return None;
        }
        let start = balls(&grid);
        let states = steps_from((start, BTreeSet::from(start), [1, 1]), |state| {
            let mut next = Vec::new();
            for ball in 0..2 {
                for cell in open_around(&grid, state.0[ball]) {
                    let (mut places, mut cleared, mut sizes) = state.clone();
                    places[ball] = cell;
                    sizes[ball] += i64::from(cleared.insert(cell));
                    next.extend((places[0] != places[1]).then_some((places, cleared, sizes)));
                }
            }
            next
        });
        let touching = states
            .into_keys()
            .filter(|([one, other], ..)| open_around(&grid, *one).contains(other));
        let kinds = touching.map(|(_, _, [one, other])| (one.min(other), one.max(other)));
        Some(kinds.collect::<BTreeSet<_>>().len())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
