//! Name each road by the sum of its two ends, which is the same in both directions, and count the
//! different names. O(n).

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"dirs = text 1..500 of "UDRL""#;

const WAY_BACK_IS_NEW: Mistake = Mistake::new(
    "way-back-is-new",
    "이미 걸은 길을 반대 방향으로 걸으면 처음 걷는 길로 세는",
    "count a road as new when it is walked again in the other direction",
);
const COUNTS_PLACES: Mistake = Mistake::new(
    "counts-places",
    "지나간 길이 아니라 지나간 좌표를 기준으로 세는",
    "go by the points that were visited, and not by the roads between them",
);

pub fn listing() -> Listing {
    Listing::programmers(49994, "방문 길이", solution)
        .level(2)
        .input(INPUT)
        .example(r#""ULURRDLLU""#, "7")
        .example(r#""LULLLLLLU""#, "7")
        .shape("long-strides", Scope::Aimed, long_strides)
        .mistake(WAY_BACK_IS_NEW, |dirs: String| steps(&dirs).iter().unique().count())
        .mistake(COUNTS_PLACES, |dirs: String| places(&dirs))
        .mistake(COUNTS_PLACES, |dirs: String| places(&dirs) - 1)
        .mistake(COUNTS_PLACES, |dirs: String| {
            steps(&dirs).iter().unique_by(|step| step[1]).count()
        })
        .mistake(COUNTS_PLACES, |dirs: String| {
            steps(&dirs).iter().unique_by(|step| step[0]).count()
        })
}

fn solution(dirs: String) -> usize {
    let roads: HashSet<[i64; 2]> =
        steps(&dirs).iter().map(|[from, to]| [from[0] + to[0], from[1] + to[1]]).collect();
    roads.len()
}

/// Where each step that stays on the board starts and ends.
fn steps(dirs: &str) -> Vec<[[i64; 2]; 2]> {
    let mut steps = Vec::new();
    let [mut x, mut y] = [0i64; 2];
    for direction in dirs.chars() {
        let next = match direction {
            'U' => [x, y + 1],
            'D' => [x, y - 1],
            'R' => [x + 1, y],
            _ => [x - 1, y],
        };
        if next[0].abs() <= 5 && next[1].abs() <= 5 {
            steps.push([[x, y], next]);
            [x, y] = next;
        }
    }
    steps
}

/// Runs in one direction, which reach the edges and the corners.
fn long_strides(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 40);
    let stride = |_| rng.pick(&["U", "D", "R", "L"]).repeat(1 + rng.index(12));
    json!([(0..count).map(stride).collect::<String>()])
}

/// The start is one of them.
fn places(dirs: &str) -> usize {
    steps(dirs).iter().flatten().unique().count()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Looks for each step, either way round, in the path before it.
    fn brute_force(dirs: String) -> Option<usize> {
        let mut path = vec![(0, 0)];
        for direction in dirs.chars() {
            let ((x, y), is) = (*path.last()?, |letter| i64::from(direction == letter));
            path.push(((x + is('R') - is('L')).clamp(-5, 5), (y + is('U') - is('D')).clamp(-5, 5)));
        }
        path.dedup();
        let is_new = |&at: &usize| {
            let (from, to) = (path[at - 1], path[at]);
            path[..at].windows(2).all(|step| step != [from, to] && step != [to, from])
        };
        Some((1..path.len()).filter(is_new).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
