//! Dijkstra's search over a room and the set of traps that are on. O(2^traps × roads × log).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    n = 2..1000
    start = 1..n
    end = 1..n
    roads = list 1..3000 of [P = 1..n, Q = 1..n, 1..3000, where P != Q]
    traps = list 0..10 of 1..n
";
const PROMISE: Promise = Promise {
    ko: "시작 방과 도착 방은 함정이 아니고, 미로를 탈출할 수 있어야 합니다.",
    en: "Neither the start nor the end may be a trap, and there must be a way out.",
};

const ONE_ROAD_PER_PAIR: Mistake = Mistake::new(
    "one-road-per-pair",
    "두 방 사이에 길이 여러 개 있을 때 마지막 길만 기억하는",
    "remember only the last of several roads between two rooms",
);

type Roads = Vec<[usize; 3]>;

pub fn listing() -> Listing {
    Listing::programmers(81304, "미로 탈출", solution)
        .level(4)
        .input(INPUT)
        .example("3, 1, 3, [[1,2,2],[3,2,3]], [2]", "5")
        .example("4, 1, 4, [[1,2,1],[3,2,1],[2,4,1]], [2,3]", "4")
        .validator(is_legal, PROMISE)
        .generator(make)
        // The page does not say that the start may be the end, or that a trap may be listed twice.
        .avoids(is_unclear)
        .mistake(ONE_ROAD_PER_PAIR, keeps_the_last_road)
}

/// `None` if there is no way out.
fn solution(n: usize, start: usize, end: usize, roads: Roads, traps: Vec<usize>) -> Option<usize> {
    let mut bits = vec![0; n + 1];
    for (i, &trap) in traps.iter().enumerate() {
        bits[trap] = 1 << i;
    }
    let mut exits = vec![Vec::new(); n + 1];
    for [from, to, time] in roads {
        exits[from].push((to, time, false));
        exits[to].push((from, time, true));
    }
    let mut best = vec![vec![usize::MAX; 1 << traps.len()]; n + 1];
    let mut heap = BinaryHeap::from([Reverse((0, start, 0))]);
    while let Some(Reverse((so_far, room, on))) = heap.pop() {
        if room == end {
            return Some(so_far);
        }
        if so_far > best[room][on] {
            continue;
        }
        for &(next, time, is_backwards) in &exits[room] {
            let is_flipped = (on & bits[room] != 0) != (on & bits[next] != 0);
            let next_on = on ^ bits[next];
            if is_flipped == is_backwards && so_far + time < best[next][next_on] {
                best[next][next_on] = so_far + time;
                heap.push(Reverse((so_far + time, next, next_on)));
            }
        }
    }
    None
}

fn is_legal(n: usize, start: usize, end: usize, roads: Roads, traps: Vec<usize>) -> bool {
    !traps.contains(&start)
        && !traps.contains(&end)
        && solution(n, start, end, roads, traps).is_some()
}

fn is_unclear(_n: usize, start: usize, end: usize, _roads: Roads, traps: Vec<usize>) -> bool {
    start == end || !traps.iter().all_unique()
}

fn keeps_the_last_road(
    n: usize,
    start: usize,
    end: usize,
    roads: Roads,
    traps: Vec<usize>,
) -> Option<usize> {
    let last_ones = roads.into_iter().rev().unique_by(|&[from, to, _]| (from, to));
    solution(n, start, end, last_ones.collect(), traps)
}

/// Takes a walk that often meets traps, and lays each road so that the walk can use it.
fn make(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 3, 1000);
    let mut rooms: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut rooms);
    let end = rooms.remove(0);
    let most_traps = (n - 2).min(10);
    let traps = &rooms[1..=if size.is_largest() { most_traps } else { rng.index(most_traps + 1) }];
    let steps = if size.is_largest() { 3 * n } else { 1 + rng.index(2 * n) };
    let (slowest, to_trap) = (rng.pick(&[5, 3000]), if size.is_largest() { 10 } else { 50 });
    let (mut room, mut is_on, mut roads) = (rooms[0], vec![false; n + 1], Vec::new());
    for step in 1..=steps {
        let choices = if !traps.is_empty() && rng.chance(to_trap) { traps } else { &rooms };
        let next = if step == steps { end } else { rng.pick(choices) };
        if next != room {
            let time = 1 + rng.index(slowest);
            roads.push(if is_on[room] == is_on[next] {
                [room, next, time]
            } else {
                [next, room, time]
            });
            is_on[next] ^= traps.contains(&next);
            room = next;
        }
    }
    rng.shuffle(&mut roads);
    json!([n, rooms[0], end, roads, traps])
}

#[cfg(test)]
mod tests {
    use super::Roads;
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::costs_from;

    /// A state holds all the roads, and a trap really turns them round.
    fn brute_force(
        _n: usize,
        start: usize,
        end: usize,
        roads: Roads,
        traps: Vec<usize>,
    ) -> Option<i64> {
        if roads.len() > 14 {
            return None;
        }
        let costs = costs_from((start, roads), |(room, roads)| {
            let mut moves = Vec::new();
            for &[_, next, time] in roads.iter().filter(|road| road[0] == *room) {
                let mut turned = roads.clone();
                for road in &mut turned {
                    if traps.contains(&next) && road[..2].contains(&next) {
                        road.swap(0, 1);
                    }
                }
                moves.push(((next, turned), time as i64));
            }
            moves
        });
        costs.into_iter().filter(|((room, _), _)| *room == end).map(|(_, cost)| cost).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
