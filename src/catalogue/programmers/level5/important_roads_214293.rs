//! A road matters if emptying it opens a quicker route, or if every quickest route takes it.
//! Dijkstra's search from both ends tells both. O(m log m).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::costs_from;

const INPUT: &str = "
    n = 2..50000
    roads = simple connected list n-1..min(200000, n*(n-1)/2) of [1..n, 1..n, 1..10^9, 0..10^9]
";

const ONLY_MORE_TRAFFIC: Mistake = Mistake::new(
    "only-more-traffic",
    "교통량이 줄어드는 경우를 고려하지 않는",
    "overlook that traffic may also fall",
);

pub fn listing() -> Listing {
    Listing::programmers(214293, "중요한 도로", solution)
        .level(5)
        .input(INPUT)
        .example(
            "5, [[1,2,10,0],[2,4,8,0],[1,3,9,0],[3,4,9,0],[3,5,10,6],[2,5,10,2],[4,5,2,0]]",
            "[5,7]",
        )
        .example("4, [[1,2,10,10],[2,3,10,10],[3,4,10,10]]", "[1,2,3]")
        .example("4, [[1,2,5,0],[2,4,5,0],[1,3,5,0],[3,4,5,0]]", "[-1]")
        .example("4, [[1,2,5,0],[2,4,5,0],[1,3,5,0],[3,4,5,0],[1,4,5,5]]", "[5]")
        .validator(|_: usize, roads: Vec<Road>| roads.iter().all(|road| road.0 < road.1), PROMISE)
        .generator(city)
        .mistake(ONLY_MORE_TRAFFIC, only_more_traffic)
}

const PROMISE: Promise =
    Promise { ko: "모든 도로에서 U < V입니다", en: "U is less than V in every road" };

type Road = (usize, usize, i64, i64);

fn solution(n: usize, roads: Vec<Road>) -> Vec<i64> {
    let (from_start, from_goal) = (times_from(1, n, &roads), times_from(n, n, &roads));
    let quickest = from_start[&n];
    let (mut important, mut spans) = (Vec::new(), Vec::new());
    for (&(u, v, length, traffic), number) in roads.iter().zip(1..) {
        for (one, other) in [(u, v), (v, u)] {
            let when_empty = from_start[&one] + length + from_goal[&other];
            if when_empty < quickest {
                important.push(number);
            }
            if when_empty + traffic == quickest {
                spans.push((from_start[&one], from_start[&other], number));
            }
        }
    }
    // Every quickest route takes a road if none is on another road during that time.
    spans.sort_unstable();
    let mut latest_end = 0;
    for (i, &(start, end, number)) in spans.iter().enumerate() {
        if latest_end <= start && spans.get(i + 1).is_none_or(|next| next.0 >= end) {
            important.push(number);
        }
        latest_end = latest_end.max(end);
    }
    if important.is_empty() { vec![-1] } else { important.into_iter().sorted().dedup().collect() }
}

fn times_from(start: usize, n: usize, roads: &[Road]) -> HashMap<usize, i64> {
    let mut exits = vec![Vec::new(); n + 1];
    for &(u, v, length, traffic) in roads {
        exits[u].push((v, length + traffic));
        exits[v].push((u, length + traffic));
    }
    costs_from(start, |&place| exits[place].iter().copied())
}

fn only_more_traffic(n: usize, roads: Vec<Road>) -> Vec<i64> {
    solution(
        n,
        roads.into_iter().map(|(u, v, length, traffic)| (u, v, length + traffic, 0)).collect(),
    )
}

/// Roads join places that are near in number, often with few different times, so that routes tie.
fn city(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 50_000);
    let (reach, most) = (rng.pick(&[2, 3, 8, n]), rng.pick(&[1, 2, 5, 1_000_000_000]));
    let unit = rng.pick(&[1, 1_000_000_000 / most]);
    let extras = if size.is_largest() { 3 } else { rng.index(4) };
    let mut roads = Vec::new();
    for v in 2..=n {
        for _ in 0..=extras {
            let traffic = if rng.chance(50) { 0 } else { rng.between(0, most) };
            roads.push((
                v - 1 - rng.index(reach.min(v - 1)),
                v,
                unit * rng.between(1, most),
                unit * traffic,
            ));
        }
    }
    rng.shuffle(&mut roads);
    json!([n, roads.into_iter().unique_by(|road| (road.0, road.1)).collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Changes each road's traffic both ways, and searches again.
    fn brute_force(n: usize, roads: Vec<super::Road>) -> Option<Vec<i64>> {
        if n > 20 {
            return None;
        }
        let time_with = |i: usize, traffic: i64| {
            let mut roads = roads.clone();
            roads[i].3 = traffic;
            super::times_from(1, n, &roads)[&n]
        };
        let important =
            (0..roads.len()).filter(|&i| time_with(i, 0) != time_with(i, roads[i].3 + 1));
        let numbers: Vec<_> = important.map(|i| i as i64 + 1).collect();
        Some(if numbers.is_empty() { vec![-1] } else { numbers })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
