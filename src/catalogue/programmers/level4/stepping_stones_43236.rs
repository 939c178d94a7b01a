//! Search by halves for the widest gap that n removals can keep. O(r log distance) for r rocks.

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    distance = 1..10^9
    rocks = list 1..50000 of 0..distance
    n = 1..len(rocks)
";
// The page leaves it open whether a rock may lie at an end, or on another.
const GENERATED: &str = "
    distance = 2..10^9
    rocks = distinct list 1..min(50000, distance-1) of 1..distance-1
    n = 1..len(rocks)
";

const LAST_GAP_UNCHECKED: Mistake = Mistake::new(
    "last-gap-unchecked",
    "마지막 바위와 도착지점 사이의 거리를 확인하지 않는",
    "leave out the gap between the last rock and the goal",
);
const ALL_REMOVED: Mistake = Mistake::new(
    "all-removed",
    "바위를 모두 제거하는 경우를 처리하지 못하는",
    "fail when every rock is removed",
);

pub fn listing() -> Listing {
    Listing::programmers(43236, "징검다리", solution)
        .level(4)
        .input(INPUT)
        .generated(GENERATED)
        .example("25, [2,14,11,21,17], 2", "4")
        .mistake(LAST_GAP_UNCHECKED, widest_gap)
        .missed_case(ALL_REMOVED.judge_accepts(), |_: i64, rocks: Vec<i64>, n: usize| {
            n == rocks.len()
        })
}

fn solution(distance: i64, mut rocks: Vec<i64>, n: usize) -> i64 {
    rocks.push(distance);
    widest_gap(distance, rocks, n)
}

/// If the goal is too near, the rock before it goes in its place, so it counts like any rock.
fn widest_gap(distance: i64, mut points: Vec<i64>, n: usize) -> i64 {
    points.sort_unstable();
    let is_too_wide = |gap| {
        let (mut last, mut removed) = (0, 0);
        for &point in &points {
            if point - last < gap {
                removed += 1;
            } else {
                last = point;
            }
        }
        removed > n
    };
    least_enough(1, distance + 1, is_too_wide) - 1
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(distance: i64, rocks: Vec<i64>, n: usize) -> Option<i64> {
        if rocks.len() > 9 {
            return None;
        }
        let choices = rocks.iter().copied().combinations(rocks.len() - n);
        let least_gap = |kept: Vec<i64>| {
            kept.into_iter()
                .chain([0, distance])
                .sorted()
                .tuple_windows()
                .map(|(from, to)| to - from)
                .min()
        };
        choices.filter_map(least_gap).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
