//! Breadth-first search to the lever, and again from it to the exit. O(cells).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::{neighbours, steps_from};

const INPUT: &str = r#"
    let width = 5..100
    maps = list 5..100 of text width of "OX" with 1 "S" with 1 "L" with 1 "E"
"#;

const EXIT_BLOCKS: Mistake = Mistake::new(
    "exit-blocks",
    "레버를 당기기 전에는 출구 칸을 지나갈 수 없다고 보는",
    "treat the exit as a wall until the lever is pulled",
);
const START_BLOCKS: Mistake = Mistake::new(
    "start-blocks",
    "레버를 당긴 뒤에 시작 지점을 다시 지나갈 수 없다고 보는",
    "treat the start as a wall after the lever is pulled",
);
const IGNORES_THE_LEVER: Mistake = Mistake::new(
    "ignores-the-lever",
    "레버를 거치지 않고 출구로 가는",
    "go to the exit without visiting the lever",
);
const EXIT_CUT_OFF: Mistake = Mistake::new(
    "exit-cut-off",
    "레버까지는 갈 수 있지만 출구로는 갈 수 없는 경우를 처리하지 않는",
    "mishandle a maze in which the lever can be reached but the exit cannot",
);

pub fn listing() -> Listing {
    Listing::programmers(159993, "미로 탈출", solution)
        .level(2)
        .input(INPUT)
        .example(r#"["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]"#, "16")
        .example(r#"["LOOXS","OOOOX","OOOOO","OOOOO","EOOOO"]"#, "-1")
        .shape("few-walls", Scope::Random, few_walls)
        .shape("largest-few-walls", Scope::Large, few_walls)
        .shape("largest-winding", Scope::Large, winding)
        .mistake(EXIT_BLOCKS, |maps: Vec<String>| escape(&maps, b"XE", b"X"))
        .mistake(START_BLOCKS, |maps: Vec<String>| escape(&maps, b"X", b"XS"))
        .mistake(IGNORES_THE_LEVER, ignores_the_lever)
        .missed_case(EXIT_CUT_OFF, only_the_exit_is_cut_off)
}

fn solution(maps: Vec<String>) -> i64 {
    escape(&maps, b"X", b"X")
}

/// The walls are the letters that cannot be entered, before the lever and after it.
fn escape(maps: &[String], walls_before: &[u8], walls_after: &[u8]) -> i64 {
    match (leg(maps, 'S', 'L', walls_before), leg(maps, 'L', 'E', walls_after)) {
        (Some(to_lever), Some(to_exit)) => to_lever + to_exit,
        _ => -1,
    }
}

fn leg(maps: &[String], from: char, to: char, walls: &[u8]) -> Option<i64> {
    let find = |letter| (0..maps.len()).find_map(|row| Some((row, maps[row].find(letter)?)));
    let steps = steps_from(find(from)?, |&cell| {
        let around = neighbours(cell, maps.len(), maps[0].len());
        around.filter(|&(row, column)| !walls.contains(&maps[row].as_bytes()[column]))
    });
    steps.get(&find(to)?).copied()
}

fn only_the_exit_is_cut_off(maps: Vec<String>) -> bool {
    leg(&maps, 'S', 'L', b"X").is_some() && leg(&maps, 'L', 'E', b"X").is_none()
}

fn ignores_the_lever(maps: Vec<String>) -> i64 {
    leg(&maps, 'S', 'E', b"X").unwrap_or(-1)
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
    fn leg(maps: &[String], from: char, to: char) -> Option<usize> {
        let (width, cells) = (maps[0].len(), maps.concat());
        let is_near = |a: usize, b: usize| {
            (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) <= 1
        };
        let mut reached = vec![cells.find(from)?];
        for seconds in 1..cells.len() {
            let open = (0..cells.len()).filter(|&cell| cells.as_bytes()[cell] != b'X');
            reached = open.filter(|&a| reached.iter().any(|&b| is_near(a, b))).collect();
            if reached.contains(&cells.find(to)?) {
                return Some(seconds);
            }
        }
        None
    }

    fn brute_force(maps: Vec<String>) -> Option<i64> {
        if maps.concat().len() > 100 {
            return None;
        }
        let legs = leg(&maps, 'S', 'L').zip(leg(&maps, 'L', 'E'));
        Some(legs.map_or(-1, |(first, second)| (first + second) as i64))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
