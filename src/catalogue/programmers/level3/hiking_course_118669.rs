//! Dijkstra's search from all the gates at once, where a route costs its longest path and ends at
//! the first summit. O(paths × log n).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "
    n = 2..50000
    paths = simple connected list n-1..min(200000, n*(n-1)/2) of [i = 1..n, j = 1..n, 1..10^7, where i < j]
    gates = list 1..n of 1..n
    summits = list 1..n of 1..n
";

const TIE_TO_THE_FIRST_LISTED: Mistake = Mistake::new(
    "tie-to-the-first-listed",
    "intensity가 같을 때 번호가 낮은 산봉우리가 아니라 summits에 먼저 나온 산봉우리를 고르는",
    "settle a tie for the summit that is listed first, and not the one with the lowest number",
);

pub fn listing() -> Listing {
    Listing::programmers(118669, "등산코스 정하기", solution)
        .level(3)
        .input(INPUT)
        .example(
            "6, [[1,2,3],[2,3,5],[2,4,2],[2,5,4],[3,4,4],[4,5,3],[4,6,1],[5,6,1]], [1,3], [5]",
            "[5,3]",
        )
        .example("7, [[1,4,4],[1,6,1],[1,7,3],[2,5,2],[3,7,4],[5,6,6]], [1], [2,3,4]", "[3,4]")
        .example(
            "7, [[1,2,5],[1,4,1],[2,3,1],[2,6,7],[4,5,1],[5,6,1],[6,7,1]], [3,7], [1,5]",
            "[5,1]",
        )
        .example("5, [[1,3,10],[1,4,20],[2,3,4],[2,4,6],[3,5,20],[4,5,6]], [1,2], [5]", "[5,6]")
        .validator(
            |_n: usize, _paths: Json, gates: HashSet<usize>, summits: HashSet<usize>| {
                gates.is_disjoint(&summits)
            },
            Promise {
                ko: "출입구이면서 산봉우리인 지점은 없어야 합니다.",
                en: "No place may be both a gate and a summit.",
            },
        )
        // The page does not say that a place can be listed twice.
        .avoids(|_n: usize, _paths: Json, gates: Vec<usize>, summits: Vec<usize>| {
            !gates.iter().all_unique() || !summits.iter().all_unique()
        })
        .generator(|rng, size| mountain(rng, size, false))
        .shape("many-ends", Scope::Aimed, |rng, size| mountain(rng, size, true))
        .shape("largest-many-ends", Scope::Large, |rng, size| mountain(rng, size, true))
        .mistake(TIE_TO_THE_FIRST_LISTED, first_easiest)
}

fn solution(
    n: usize,
    paths: Vec<[usize; 3]>,
    gates: Vec<usize>,
    mut summits: Vec<usize>,
) -> Option<[usize; 2]> {
    summits.sort_unstable();
    first_easiest(n, paths, gates, summits)
}

fn first_easiest(
    n: usize,
    paths: Vec<[usize; 3]>,
    gates: Vec<usize>,
    summits: Vec<usize>,
) -> Option<[usize; 2]> {
    let mut ways_on = vec![Vec::new(); n + 1];
    for [i, j, w] in paths {
        ways_on[i].push((j, w));
        ways_on[j].push((i, w));
    }
    for &summit in &summits {
        ways_on[summit].clear();
    }
    let mut intensities = vec![usize::MAX; n + 1];
    let mut heap: BinaryHeap<_> = gates.into_iter().map(|gate| Reverse((0, gate))).collect();
    while let Some(Reverse((intensity, place))) = heap.pop() {
        if intensity < intensities[place] {
            intensities[place] = intensity;
            heap.extend(ways_on[place].iter().map(|&(next, w)| Reverse((intensity.max(w), next))));
        }
    }
    summits.into_iter().map(|summit| [summit, intensities[summit]]).min_by_key(|course| course[1])
}

fn mountain(rng: &mut Rng, size: Size, has_many_ends: bool) -> Json {
    let n = size.count(rng, 2, 50_000);
    let mut places: Vec<_> = (1..=n).collect();
    rng.shuffle(&mut places);
    // Each place joins one of the last few, which makes anything from a long trail to a bush.
    let reach = rng.pick(&[1, 3, n]);
    let mut pairs: Vec<_> =
        (1..n).map(|i| (places[i], places[i - 1 - rng.index(reach.min(i))])).collect();
    for _ in 0..if size.is_largest() { 3 * n } else { rng.index(2 * n) } {
        pairs.push((rng.pick(&places), rng.pick(&places)));
    }
    let weights = if size.is_largest() {
        1..=10_000_000
    } else {
        rng.pick(&[1..=2, 1..=9, 1..=10_000_000, 9_999_999..=10_000_000])
    };
    let pairs = pairs.into_iter().filter(|(i, j)| i != j).map(|(i, j)| (i.min(j), i.max(j)));
    let mut paths: Vec<_> =
        pairs.unique().map(|(i, j)| (i, j, rng.roll(weights.clone()))).collect();
    rng.shuffle(&mut paths);
    rng.shuffle(&mut places);
    let most = if has_many_ends { n / 2 } else { 3.min(n / 2) };
    let (gates, summits) = (most - rng.index(most / 2 + 1), most - rng.index(most / 2 + 1));
    json!([n, paths, places[..gates], places[n - summits..]])
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Tries each limit, summit and gate in turn, keeping off all other gates and summits.
    fn brute_force(
        n: usize,
        paths: Vec<[usize; 3]>,
        gates: Vec<usize>,
        summits: Vec<usize>,
    ) -> Option<[usize; 2]> {
        let limits = paths.iter().map(|path| path[2]).sorted().filter(|_| n <= 15);
        let mut tries = iproduct!(limits, summits.iter().copied().sorted(), gates.iter().copied());
        let (limit, summit, _) = tries.find(|&(limit, summit, gate)| {
            let is_allowed =
                |place| place == summit || !gates.contains(&place) && !summits.contains(&place);
            let reached = steps_from(gate, |&place| {
                let near =
                    paths.iter().filter(|path| path[2] <= limit && path[..2].contains(&place));
                near.map(|path| path[0] + path[1] - place)
                    .filter(|&next| is_allowed(next))
                    .collect_vec()
            });
            reached.contains_key(&summit)
        })?;
        Some([summit, limit])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
