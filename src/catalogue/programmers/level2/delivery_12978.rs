//! Bellman-Ford from village 1: N passes over the roads settle every time. O(N × roads).

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::tools::costs_from;

// There is at least one road and its ends differ, so N cannot be 1.
const INPUT: &str = "
    N = 2..50
    road = connected list N-1..2000 of [a = 1..N, b = 1..N, 1..10000, where a != b]
    K = 1..500000
";

const LAST_ROAD_WINS: Mistake = Mistake::new(
    "last-road-wins",
    "두 마을 사이에 도로가 여러 개일 때 마지막 것만 기억하는",
    "keep only the last of several roads between two villages",
);
const ONE_WAY_ROADS: Mistake = Mistake::new(
    "one-way-roads",
    "도로를 적힌 방향으로만 지날 수 있다고 보는",
    "drive each road only in the direction in which it is written",
);
const FIRST_ARRIVAL_IS_FINAL: Mistake = Mistake::new(
    "first-arrival-is-final",
    "한 번 도착한 마을에는 더 빠른 길이 나중에 나와도 다시 가 보지 않는",
    "keep the first time at which it reaches a village, though a quicker way turns up later",
);
const ONE_PASS: Mistake = Mistake::new(
    "one-pass",
    "도로 목록을 한 번만 훑어서, 도로가 주어진 순서에 따라 답이 달라지는",
    "go over the roads only once, so that their order changes the answer",
);
const INFINITY_TOO_SMALL: Mistake = Mistake::new(
    "infinity-too-small",
    "아직 길을 찾지 못한 마을의 시간을 실제로 걸릴 수 있는 시간보다 작은 값으로 두는",
    "mark a village not yet reached with a time that a real trip can exceed",
);

pub fn listing() -> Listing {
    Listing::programmers(12978, "배달", solution)
        .level(2)
        .input(INPUT)
        .example("5, [[1,2,1],[2,3,3],[5,2,2],[1,4,2],[5,3,1],[5,4,2]], 3", "4")
        .example("6, [[1,2,1],[1,3,2],[2,3,2],[3,4,3],[3,5,2],[3,5,3],[5,6,1]], 4", "4")
        .validator(
            is_legal,
            Promise {
                ko: "양 끝 마을과 시간이 모두 같은 도로가 두 번 나오면 안 됩니다.",
                en: "No two roads may have both the same ends and the same time.",
            },
        )
        .shape("close-call", Scope::Aimed, close_call)
        .shape("random-close-call", Scope::Random, close_call)
        .shape("largest-close-call", Scope::Large, close_call)
        .shape("largest-distance", Scope::Large, longest_path)
        .mistake(LAST_ROAD_WINS, keeps_the_last_road)
        .mistake(ONE_WAY_ROADS, drives_one_way)
        .mistake(FIRST_ARRIVAL_IS_FINAL, visits_once)
        .mistake(FIRST_ARRIVAL_IS_FINAL, visits_once_by_number)
        .mistake(ONE_PASS, passes_over_the_roads_once)
        .mistake(INFINITY_TOO_SMALL, takes_10001_for_infinity)
}

fn solution(n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    shortest_times(n, &road).into_iter().filter(|&time| time <= k).count()
}

/// By village number; the unused place 0 stays unreached.
fn shortest_times(n: usize, road: &[[usize; 3]]) -> Vec<usize> {
    let mut times = vec![usize::MAX; n + 1];
    times[1] = 0;
    for _ in 0..n {
        for &[a, b, time] in road {
            times[a] = times[a].min(times[b].saturating_add(time));
            times[b] = times[b].min(times[a].saturating_add(time));
        }
    }
    times
}

fn is_legal(_n: usize, road: Vec<[usize; 3]>, _k: usize) -> bool {
    let mut seen = HashSet::new();
    road.iter().all(|&[a, b, time]| seen.insert([a.min(b), a.max(b), time]))
}

/// K is just enough for one village, or just too little.
fn close_call(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 50);
    let slowest = if size.is_largest() { 10000 } else { rng.pick(&[3, 20, 10000]) };
    let mut villages: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut villages);
    let (mut road, mut seen) = (Vec::new(), HashSet::new());
    for index in 1..=size.count(rng, n - 1, 2000) {
        // The first roads make a tree, so that every village is reached.
        let later = if index < n { index } else { 1 + rng.index(n - 1) };
        let mut ends = [villages[later], villages[rng.index(later)]];
        rng.shuffle(&mut ends);
        let ([a, b], time) = (ends, 1 + rng.index(slowest));
        if seen.insert([a.min(b), a.max(b), time]) {
            road.push([a, b, time]);
        }
    }
    rng.shuffle(&mut road);
    let k = shortest_times(n, &road)[2 + rng.index(n - 1)] - rng.index(2);
    json!([n, road, k.max(1)])
}

/// Times beyond most made-up infinities, with the roads listed from the far end.
fn longest_path(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 50);
    let road: Vec<_> = (1..n).rev().map(|village| [village, village + 1, 10000]).collect();
    json!([n, road, (n - 1) * 10000 - 1])
}

fn keeps_the_last_road(n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    let last = road.into_iter().rev().unique_by(|&[a, b, _]| (a.min(b), a.max(b)));
    solution(n, last.collect(), k)
}

fn drives_one_way(_n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    let times = costs_from(1, |&village| {
        road.iter().filter(move |way| way[0] == village).map(|way| (way[1], way[2] as i64))
    });
    times.values().filter(|&&time| time <= k as i64).count()
}

fn visits_once(_n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    let (mut seen, mut queue) = (HashSet::from([1]), VecDeque::from([(1, 0)]));
    while let Some((village, so_far)) = queue.pop_front() {
        for &[a, b, time] in &road {
            if (a == village || b == village) && so_far + time <= k && seen.insert(a + b - village)
            {
                queue.push_back((a + b - village, so_far + time));
            }
        }
    }
    seen.len()
}

/// As with a table of the quickest road between each two villages.
fn visits_once_by_number(n: usize, mut road: Vec<[usize; 3]>, k: usize) -> usize {
    road.sort_unstable_by_key(|&[a, b, time]| (a + b, time));
    visits_once(n, road, k)
}

fn passes_over_the_roads_once(n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    let mut times = vec![k + 1; n + 1];
    times[1] = 0;
    for [a, b, time] in road {
        times[a] = times[a].min(times[b] + time);
        times[b] = times[b].min(times[a] + time);
    }
    times.into_iter().filter(|&time| time <= k).count()
}

fn takes_10001_for_infinity(n: usize, road: Vec<[usize; 3]>, k: usize) -> usize {
    if k > 10000 { n } else { solution(n, road, k) }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries every walk of up to `steps` roads.
    fn reaches_home(road: &[[usize; 3]], at: usize, left: usize, steps: usize) -> bool {
        let leads_home = |&[a, b, time]: &[usize; 3]| {
            (a == at || b == at)
                && time <= left
                && reaches_home(road, a + b - at, left - time, steps - 1)
        };
        at == 1 || steps > 0 && road.iter().any(leads_home)
    }

    fn brute_force(n: usize, road: Vec<[usize; 3]>, k: usize) -> Option<usize> {
        (road.len() <= 9).then(|| (1..=n).filter(|&at| reaches_home(&road, at, k, n - 1)).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
