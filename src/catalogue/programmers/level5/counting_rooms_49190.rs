//! By Euler's formula, rooms = lines - points + 1. Half steps make a point of each place where
//! diagonals cross. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

type Point = (i32, i32);

const STEPS: [Point; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

const MISSES_CROSSINGS: Mistake = Mistake::new(
    "misses-crossings",
    "대각선 두 개가 칸 가운데에서 교차해서 생기는 방을 세지 않는",
    "miss the rooms that two diagonals make by crossing in the middle of a cell",
);
const COUNTS_THE_WAY_BACK: Mistake = Mistake::new(
    "counts-the-way-back",
    "이미 그은 선을 반대 방향으로 다시 지날 때도 방이 생긴다고 보는",
    "count a room for going back over a line in the other direction",
);

pub fn listing() -> Listing {
    Listing::programmers(49190, "방의 개수", solution)
        .level(5)
        .input("arrows = list 1..100000 of 0..7")
        .example("[6,6,6,4,4,4,2,2,2,0,0,0,1,6,5,5,3,6,0]", "3")
        .judge_is_lenient()
        .mistake(MISSES_CROSSINGS, |arrows: Vec<usize>| rooms(&walk(&arrows, 1), either_way))
        .mistake(COUNTS_THE_WAY_BACK, |arrows: Vec<usize>| {
            rooms(&walk(&arrows, 2), |from, to| [from, to])
        })
}

fn solution(arrows: Vec<usize>) -> usize {
    rooms(&walk(&arrows, 2), either_way)
}

/// Takes each arrow so many times.
fn walk(arrows: &[usize], times: usize) -> Vec<Point> {
    let (mut x, mut y, mut points) = (0, 0, vec![(0, 0)]);
    for &arrow in arrows {
        for _ in 0..times {
            x += STEPS[arrow].0;
            y += STEPS[arrow].1;
            points.push((x, y));
        }
    }
    points
}

/// `name` tells which lines are the same.
fn rooms(points: &[Point], name: fn(Point, Point) -> [Point; 2]) -> usize {
    let lines = points.windows(2).map(|ends| name(ends[0], ends[1]));
    lines.unique().count() + 1 - points.iter().unique().count()
}

fn either_way(from: Point, to: Point) -> [Point; 2] {
    [from.min(to), from.max(to)]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use itertools::iproduct;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Draws large enough for each room to hold a pixel, and floods the blank regions.
    fn brute_force(arrows: Vec<usize>) -> Option<usize> {
        let drawn: HashSet<_> = super::walk(&arrows, 4).into_iter().collect();
        if arrows.len() > 40 || drawn.iter().any(|&(x, y)| x.abs().max(y.abs()) > 16) {
            return None;
        }
        let mut blank: HashSet<_> =
            iproduct!(-17..=17, -17..=17).filter(|pixel| !drawn.contains(pixel)).collect();
        let mut regions = 0;
        while let Some(&start) = blank.iter().next() {
            let region = steps_from(start, |&(x, y)| {
                [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                    .into_iter()
                    .filter(|pixel| blank.contains(pixel))
            });
            blank.retain(|pixel| !region.contains_key(pixel));
            regions += 1;
        }
        Some(regions - 1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
