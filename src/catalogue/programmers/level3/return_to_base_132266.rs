//! Roads go both ways, so one breadth-first search from the destination serves all. O(n + roads).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::steps_from;

const INPUT: &str = "
    n = 3..100000
    roads = simple list 2..min(500000, n*(n-1)/2) of [1..n, 1..n]
    sources = distinct list 1..min(500, n) of 1..n
    destination = 1..n
";

const ONE_WAY_ROADS: Mistake = Mistake::new(
    "one-way-roads",
    "길을 한쪽 방향으로만 지날 수 있다고 보는",
    "take each road in one direction only",
);

pub fn listing() -> Listing {
    Listing::programmers(132266, "부대복귀", solution)
        .level(3)
        .input(INPUT)
        .example("3, [[1,2],[2,3]], [2,3], 1", "[1,2]")
        .example("5, [[1,2],[1,4],[2,4],[2,5],[4,5]], [1,3,5], 5", "[2,-1,0]")
        .shape("winding", Scope::Random, winding)
        .shape("largest-winding", Scope::Large, winding)
        .judge_is_lenient()
        .mistake(ONE_WAY_ROADS, by_one_way_roads)
}

fn solution(
    n: usize,
    mut roads: Vec<[usize; 2]>,
    sources: Vec<usize>,
    destination: usize,
) -> Vec<i64> {
    let ways_back: Vec<_> = roads.iter().map(|&[a, b]| [b, a]).collect();
    roads.extend(ways_back);
    by_one_way_roads(n, roads, sources, destination)
}

fn by_one_way_roads(
    n: usize,
    roads: Vec<[usize; 2]>,
    sources: Vec<usize>,
    destination: usize,
) -> Vec<i64> {
    let mut neighbours = vec![Vec::new(); n + 1];
    for [a, b] in roads {
        neighbours[a].push(b);
    }
    let steps = steps_from(destination, |&place| neighbours[place].iter().copied());
    sources.iter().map(|source| steps.get(source).copied().unwrap_or(-1)).collect()
}

/// One long road with a few short cuts. The sources are at its far end.
fn winding(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 3, 100_000);
    let mut places: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut places);
    let mut roads: Vec<_> = places.windows(2).map(|ends| [ends[0], ends[1]]).collect();
    roads.extend(places.windows(4).filter(|_| rng.chance(10)).map(|run| [run[3], run[0]]));
    rng.shuffle(&mut roads);
    json!([n, roads, places[..n.min(500)], places[n - 1]])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Goes over the list of roads so many times, and shortens what each road can.
    fn relax(
        n: usize,
        roads: &[[usize; 2]],
        sources: &[usize],
        end: usize,
        passes: usize,
    ) -> Vec<i64> {
        let mut distance = vec![i64::MAX; n + 1];
        distance[end] = 0;
        for &[a, b] in (0..passes).flat_map(|_| roads) {
            distance[a] = distance[a].min(distance[b].saturating_add(1));
            distance[b] = distance[b].min(distance[a].saturating_add(1));
        }
        sources.iter().map(|&at| if distance[at] == i64::MAX { -1 } else { distance[at] }).collect()
    }

    fn brute_force(
        n: usize,
        roads: Vec<[usize; 2]>,
        from: Vec<usize>,
        to: usize,
    ) -> Option<Vec<i64>> {
        Some(relax(n, &roads, &from, to, roads.len()))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
