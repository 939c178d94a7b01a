//! One breadth-first search from the lever gives both legs of the trip. O(cells).

use std::collections::VecDeque;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    let width = 5..100
    maps = list 5..100 of text width of "OX" with 1 "S" with 1 "L" with 1 "E"
"#;

pub fn listing() -> Listing {
    Listing::programmers(159993, "미로 탈출", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#, "16")
        .example(r#"["LOOXS","OOOOX","OOOOO","OOOOO","EOOOO"]"#, "-1")
        .shape("few-walls", Scope::Random, few_walls)
        .shape("largest-few-walls", Scope::Large, few_walls)
        .shape("largest-winding", Scope::Large, winding)
}

fn solution(maps: Vec<String>) -> i64 {
    let (width, cells) = (maps[0].len(), maps.concat());
    let find = |letter| cells.find(letter).expect("the maze has one");
    let mut steps = vec![None; cells.len()];
    let mut queue = VecDeque::from([(find('L'), 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if cells.as_bytes()[cell] != b'X' && steps[cell].is_none() {
            steps[cell] = Some(distance);
            queue.extend(neighbours(cell, width, cells.len()).map(|next| (next, distance + 1)));
        }
    }
    match (steps[find('S')], steps[find('E')]) {
        (Some(to_lever), Some(to_exit)) => to_lever + to_exit,
        _ => -1,
    }
}

/// Cells are numbered row by row.
fn neighbours(cell: usize, width: usize, cells: usize) -> impl Iterator<Item = usize> {
    let column = cell % width;
    let up = cell.checked_sub(width);
    let down = (cell + width < cells).then_some(cell + width);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < width).then_some(cell + 1);
    [up, down, left, right].into_iter().flatten()
}

/// With half the cells walls, there is hardly ever a way out.
fn few_walls(rng: &mut Rng, size: Size) -> Json {
    let (height, width) = (size.count(rng, 5, 100), size.count(rng, 5, 100));
    let walls = rng.roll(10..=35);
    let mut cells = vec!['S', 'L', 'E'];
    cells.resize_with(height * width, || if rng.chance(walls) { 'X' } else { 'O' });
    rng.shuffle(&mut cells);
    json!([cells.chunks(width).map(String::from_iter).collect::<Vec<_>>()])
}

/// One corridor through every other row, walked there and back.
fn winding(rng: &mut Rng, size: Size) -> Json {
    let side = size.count(rng, 5, 100);
    let mut rows = vec![vec!['O'; side]; side];
    for row in (1..side).step_by(2) {
        rows[row].fill('X');
        rows[row][if row % 4 == 1 { side - 1 } else { 0 }] = 'O';
    }
    (rows[0][0], rows[0][1], rows[(side - 1) / 2 * 2][0]) = ('S', 'E', 'L');
    json!([rows.iter().map(String::from_iter).collect::<Vec<_>>()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Spreads from one letter, a second at a time, until it covers the other.
    fn leg(maps: &[String], from: char, to: char, blocked: &[u8]) -> Option<usize> {
        let (width, cells) = (maps[0].len(), maps.concat());
        let is_near = |a: usize, b: usize| {
            (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) <= 1
        };
        let mut reached = vec![cells.find(from)?];
        for seconds in 1..cells.len() {
            let open = (0..cells.len()).filter(|&cell| !blocked.contains(&cells.as_bytes()[cell]));
            reached = open.filter(|&a| reached.iter().any(|&b| is_near(a, b))).collect();
            if reached.contains(&cells.find(to)?) {
                return Some(seconds);
            }
        }
        None
    }

    fn escape(maps: &[String], blocked_at_first: &[u8]) -> i64 {
        let legs = leg(maps, 'S', 'L', blocked_at_first).zip(leg(maps, 'L', 'E', b"X"));
        legs.map_or(-1, |(first, second)| (first + second) as i64)
    }

    fn brute_force(maps: Vec<String>) -> Option<i64> {
        (maps.concat().len() <= 100).then(|| escape(&maps, b"X"))
    }

    fn cannot_pass_the_closed_exit(maps: Vec<String>) -> i64 {
        escape(&maps, b"XE")
    }

    #[test]
    fn holds() {
        Proof::of(super::listing()).agrees_with(brute_force).catches(cannot_pass_the_closed_exit);
    }
}
