//! Each stretch between jumps is a chain of places that reach one another in order. The fewest
//! chains are the places less a largest matching of each to a later one. O(n³).

use itertools::{Itertools, iproduct};
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

const INPUT: &str = "
    n = 2..500
    roads = distinct list n-1..100000 of [a = 1..n, b = 1..n, where a != b]
";

const PROMISE: Promise = Promise {
    ko: "1번 지점에서 모든 지점에 갈 수 있어야 합니다.",
    en: "Every place must be reachable from place 1.",
};

pub fn listing() -> Listing {
    Listing::programmers(214294, "빠른 이동", solution)
        .level(5)
        .input(INPUT)
        .example("6, [[1,2],[2,6],[2,4],[4,3],[3,2],[3,5]]", "1")
        .example("5, [[1,2],[2,3],[3,4],[4,5]]", "0")
        .example("8, [[6,4],[2,3],[1,6],[4,5],[1,2],[1,8],[3,7],[7,2]]", "2")
        .example("9, [[1,2],[1,3],[1,4],[2,5],[4,5],[5,6],[5,7],[6,9],[7,9],[5,8]]", "3")
        .example("7, [[1,2],[2,3],[3,4],[4,5],[3,6],[1,7],[7,4]]", "1")
        .validator(
            |n: usize, roads| reach(n, roads)[0].iter().all(|&is_reached| is_reached),
            PROMISE,
        )
        .generator(track)
}

fn solution(n: usize, roads: Vec<[usize; 2]>) -> usize {
    let reach = reach(n, roads);
    // Places that reach each other are put in the order of their numbers.
    let is_before = |a: usize, b: usize| reach[a][b] && (a < b || !reach[b][a]);
    let later = (0..n).map(|a| (0..n).filter(|&b| is_before(a, b)).collect_vec()).collect_vec();
    let mut previous = vec![None; n];
    let links =
        (0..n).filter(|&place| link(place, &later, &mut previous, &mut vec![false; n])).count();
    n - links - 1
}

fn reach(n: usize, roads: Vec<[usize; 2]>) -> Vec<Vec<bool>> {
    // A row is a set of up to 512 bits.
    let mut rows = vec![[0_u128; 4]; n];
    let has = |row: [u128; 4], place: usize| row[place / 128] >> (place % 128) & 1 == 1;
    for [a, b] in roads.into_iter().chain((1..=n).map(|place| [place, place])) {
        rows[a - 1][(b - 1) / 128] |= 1 << ((b - 1) % 128);
    }
    for (middle, start) in iproduct!(0..n, 0..n) {
        if has(rows[start], middle) {
            rows[start] = [0, 1, 2, 3].map(|word| rows[start][word] | rows[middle][word]);
        }
    }
    rows.into_iter().map(|row| (0..n).map(|place| has(row, place)).collect()).collect()
}

/// Finds a later place for this one, moving other links aside if it must.
fn link(
    place: usize,
    later: &[Vec<usize>],
    previous: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    for &next in &later[place] {
        if !tried[next] {
            tried[next] = true;
            if previous[next].is_none_or(|other| link(other, later, previous, tried)) {
                previous[next] = Some(place);
                return true;
            }
        }
    }
    false
}

/// A tree from place 1, more roads that lead onward, and a few that lead back.
fn track(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 500);
    let mut places = (1..=n).collect_vec();
    rng.shuffle(&mut places[1..]);
    let mut roads = (1..n).map(|end| [rng.index(end), end]).collect_vec();
    let (layer, more) = (
        1 + rng.index(n.div_ceil(3)),
        if size.is_largest() { rng.pick(&[n, 190 * n]) } else { rng.index(2 * n) },
    );
    for _ in 0..more {
        let (one, other) = (rng.index(n), rng.index(n));
        if one / layer != other / layer {
            roads.push([one.min(other), one.max(other)]);
        }
    }
    for _ in 0..rng.index(4) {
        let [start, end] = rng.pick(&roads);
        roads.push([end, start]);
    }
    let mut roads =
        roads.into_iter().unique().map(|road| road.map(|end| places[end])).collect_vec();
    rng.shuffle(&mut roads);
    json!([n, roads])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::costs_from;

    /// Searches over the place and the set of stamps.
    fn brute_force(n: usize, roads: Vec<[usize; 2]>) -> Option<i64> {
        if n > 8 {
            return None;
        }
        let jumps = costs_from((1, 2), |&(place, stamps): &(usize, usize)| {
            let drives = roads
                .iter()
                .filter(|road| road[0] == place)
                .map(|road| ((road[1], stamps | 1 << road[1]), 0));
            let stamped = (1..=n).filter(|other| stamps >> other & 1 == 1);
            drives.chain(stamped.map(|other| ((other, stamps), 1))).collect_vec()
        });
        jumps
            .into_iter()
            .filter(|((_, stamps), _)| stamps.count_ones() as usize == n)
            .map(|(_, jumps)| jumps)
            .min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
