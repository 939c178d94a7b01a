//! A room opens once its parent and the room that must come before it are visited, so this is a
//! topological sort. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "
    n = 2..200000
    path = tree list n-1 of [0..n-1, 0..n-1]
    order = list 1..n/2 of [0..n-1, 0..n-1]
";
const PROMISE: Promise = Promise {
    ko: "한 방은 order에 두 번 이상 나올 수 없습니다.",
    en: "No room may be in order more than once.",
};

type Pairs = Vec<[usize; 2]>;

const ENTRANCE_NEVER_LOCKED: Mistake = Mistake::new(
    "entrance-never-locked",
    "0번 방보다 먼저 방문해야 하는 방이 있어도 탐험을 시작하는",
    "start in room 0 even when another room must come before it",
);
const EACH_PAIR_ALONE: Mistake = Mistake::new(
    "each-pair-alone",
    "방문 순서를 하나씩만 따져서, 여러 순서가 서로를 막는 경우를 놓치는",
    "check each rule of order alone, and miss rules that block each other",
);

pub fn listing() -> Listing {
    Listing::programmers(67260, "동굴 탐험", solution)
        .level(4)
        .input(INPUT)
        .example(
            "9, [[0,1],[0,3],[0,7],[8,1],[3,6],[1,2],[4,7],[7,5]], [[8,5],[6,7],[4,1]]",
            "true",
        )
        .example("9, [[8,1],[0,1],[1,2],[0,7],[4,7],[0,3],[7,5],[3,6]], [[4,1],[5,2]]", "true")
        .example(
            "9, [[0,1],[0,3],[0,7],[8,1],[3,6],[1,2],[4,7],[7,5]], [[4,1],[8,7],[6,5]]",
            "false",
        )
        .validator(is_legal, PROMISE)
        .generator(cave)
        .shape("relay", Scope::Aimed, relay)
        .shape("largest-relay", Scope::Large, relay)
        .time_limits(EFFICIENCY_TEST)
        .judge_is_lenient()
        .mistake(ENTRANCE_NEVER_LOCKED, enters_anyway)
        .mistake(EACH_PAIR_ALONE, checks_each_pair_alone)
}

fn solution(n: usize, path: Pairs, order: Pairs) -> bool {
    let mut joined = vec![Vec::new(); n];
    for [a, b] in path {
        joined[a].push(b);
        joined[b].push(a);
    }
    // Each room waits for a neighbour to be visited, and perhaps for a key.
    let (mut waits, mut unlocks) = (vec![1; n], vec![None; n]);
    for [first, later] in order {
        waits[later] += 1;
        unlocks[first] = Some(later);
    }
    let mut is_reached = vec![false; n];
    is_reached[0] = true;
    let (mut signalled, mut visited) = (vec![0], 0);
    while let Some(room) = signalled.pop() {
        waits[room] -= 1;
        if waits[room] > 0 {
            continue;
        }
        visited += 1;
        signalled.extend(unlocks[room]);
        for &next in &joined[room] {
            if !is_reached[next] {
                is_reached[next] = true;
                signalled.push(next);
            }
        }
    }
    visited == n
}

fn enters_anyway(n: usize, path: Pairs, mut order: Pairs) -> bool {
    order.retain(|&[_, later]| later != 0);
    solution(n, path, order)
}

/// Looks only for a room that lies on the way to its own key.
fn checks_each_pair_alone(n: usize, path: Pairs, order: Pairs) -> bool {
    order.into_iter().all(|pair| solution(n, path.clone(), vec![pair]))
}

fn is_legal(_n: usize, _path: Pairs, order: Pairs) -> bool {
    order.iter().flatten().all_unique()
}

/// Before the rooms are renamed, rising order is a way through, unless some pairs are turned round.
fn cave(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 200_000);
    let mut names = (0..n).collect_vec();
    rng.shuffle(&mut names[1..]);
    let mut path = Vec::new();
    for room in 1..n {
        let mut ends = [names[room], names[rng.index(room)]];
        rng.shuffle(&mut ends);
        path.push(ends);
    }
    rng.shuffle(&mut path);
    let mut rooms = (0..n).collect_vec();
    rng.shuffle(&mut rooms);
    let turned = if size.is_largest() { 0 } else { rng.pick(&[0, 20, 50, 100]) };
    let pairs = if size.is_largest() || rng.chance(50) { n / 2 } else { 1 + rng.index(n / 2) };
    let mut order = Vec::new();
    for pair in rooms.chunks(2).take(pairs) {
        let (first, later) = (names[pair[0].min(pair[1])], names[pair[0].max(pair[1])]);
        order.push(if rng.chance(turned) { [later, first] } else { [first, later] });
    }
    json!([n, path, order])
}

/// Behind each locked room lies the key to the next. At times the first key is behind the last.
fn relay(rng: &mut Rng, size: Size) -> Json {
    let doors = size.count(rng, 2, 99_999);
    let mut rooms = (1..=2 * doors).collect_vec();
    rng.shuffle(&mut rooms);
    let (mut path, mut order) = (Vec::new(), Vec::new());
    for i in 0..doors {
        path.extend([[0, rooms[2 * i]], [rooms[2 * i], rooms[2 * i + 1]]]);
        order.push([rooms[2 * i + 1], rooms[(2 * i + 2) % rooms.len()]]);
    }
    if size.is_largest() || rng.chance(50) {
        order.pop();
    }
    rng.shuffle(&mut path);
    rng.shuffle(&mut order);
    json!([2 * doors + 1, path, order])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Sweeps over the passages until no more rooms open.
    fn brute_force(n: usize, path: super::Pairs, order: super::Pairs) -> Option<bool> {
        if n > 30 {
            return None;
        }
        let mut visited = vec![false; n];
        for _ in 0..n {
            for [from, to] in path.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
                let is_open = order.iter().all(|&[first, later]| later != to || visited[first]);
                visited[to] |= is_open && (to == 0 || visited[from]);
            }
        }
        Some(!visited.contains(&false))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
