//! Cut the ring at each weak point, and find how many points each set of friends covers from there.
//! O(weak² × 2^friends × friends).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    n = 1..200
    weak = distinct sorted list 1..min(15, n) of 0..n-1
    dist = list 1..8 of 1..100
";

const NEVER_PASSES_NORTH: Mistake = Mistake::new(
    "never-passes-north",
    "정북 방향(0 지점)을 지나서 점검하는 경우를 고려하지 않는",
    "never let a friend walk past the north point",
);
const ONE_ORDER_ONLY: Mistake = Mistake::new(
    "one-order-only",
    "친구들을 멀리 가는 순서대로만 외벽에 배치하는",
    "place the friends around the wall only from the fastest to the slowest",
);
const CANNOT_BE_DONE: Mistake = Mistake::new(
    "cannot-be-done",
    "친구를 모두 보내도 점검할 수 없는 경우를 처리하지 않는",
    "mishandle a wall that all the friends together cannot inspect",
);

pub fn listing() -> Listing {
    Listing::programmers(60062, "외벽 점검", solution)
        .level(3)
        .input(INPUT)
        .example("12, [1,5,6,10], [1,2,3,4]", "2")
        .example("12, [1,3,4,9,10], [3,5,7]", "1")
        .shape("short-walks", Scope::Aimed, short_walks)
        .shape("more-short-walks", Scope::Random, short_walks)
        .shape("largest-short-walks", Scope::Large, short_walks)
        .mistake(NEVER_PASSES_NORTH, |_: i64, weak: Vec<i64>, dist: Vec<i64>| {
            fewest(&weak, &dist).unwrap_or(-1)
        })
        .mistake(ONE_ORDER_ONLY, sends_the_fastest_first)
        .missed_case(CANNOT_BE_DONE, |n, weak, dist| solution(n, weak, dist) == -1)
}

fn solution(n: i64, weak: Vec<i64>, dist: Vec<i64>) -> i64 {
    best_cut(n, &weak, |line| fewest(line, &dist))
}

fn best_cut(n: i64, weak: &[i64], friends_for: impl Fn(&[i64]) -> Option<i64>) -> i64 {
    let two_laps: Vec<i64> =
        weak.iter().copied().chain(weak.iter().map(|point| point + n)).collect();
    two_laps.windows(weak.len()).take(weak.len()).filter_map(friends_for).min().unwrap_or(-1)
}

fn fewest(line: &[i64], dist: &[i64]) -> Option<i64> {
    let mut covered = vec![0; 1 << dist.len()];
    for set in 1..covered.len() {
        for last in (0..dist.len()).filter(|last| set >> last & 1 == 1) {
            covered[set] =
                covered[set].max(after_walk(line, covered[set - (1 << last)], dist[last]));
        }
    }
    let enough = (0..covered.len()).filter(|&set| covered[set] == line.len());
    enough.map(|set| set.count_ones().into()).min()
}

/// How many points are covered once a friend has walked on from the first that was not.
fn after_walk(line: &[i64], covered: usize, distance: i64) -> usize {
    let Some(start) = line.get(covered) else { return covered };
    line.partition_point(|&point| point <= start + distance)
}

fn sends_the_fastest_first(n: i64, weak: Vec<i64>, mut dist: Vec<i64>) -> i64 {
    dist.sort_unstable_by(|one, other| other.cmp(one));
    best_cut(n, &weak, |line| {
        let mut covered = 0;
        for (sent, &distance) in (1..).zip(&dist) {
            covered = after_walk(line, covered, distance);
            if covered == line.len() {
                return Some(sent);
            }
        }
        None
    })
}

/// The friends together walk about as far as is needed.
fn short_walks(rng: &mut Rng, size: Size) -> Json {
    let (points, friends) = (size.count(rng, 5, 15), size.count(rng, 3, 8));
    let n = points * (2 + rng.index(12));
    let mut weak: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut weak);
    weak.truncate(points);
    weak.sort_unstable();
    json!([n, weak, rng.rolls(friends as u32, 1..=(n / friends) as u32)])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::catalogue::proof::Proof;

    /// Sends the fastest friend left from each point, and keeps all the sets that can be covered.
    fn brute_force(n: i64, weak: Vec<i64>, mut dist: Vec<i64>) -> Option<i64> {
        if weak.len() > 9 {
            return None;
        }
        dist.sort_unstable();
        let mut sets = BTreeSet::from([0]);
        for (sent, distance) in (1..).zip(dist.into_iter().rev()) {
            let walk = |start: &i64| -> usize {
                let met = (0..weak.len()).filter(|&i| (weak[i] - start).rem_euclid(n) <= distance);
                met.map(|i| 1 << i).sum()
            };
            sets = weak
                .iter()
                .map(walk)
                .flat_map(|met| sets.iter().map(move |set| set | met))
                .collect();
            if sets.contains(&((1 << weak.len()) - 1)) {
                return Some(sent);
            }
        }
        Some(-1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
