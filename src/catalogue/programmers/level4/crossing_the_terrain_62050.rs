//! Kruskal's spanning tree, in which a step within the height is free. O(n² log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::Groups;

const INPUT: &str = "
    let n = 4..300
    land = list n of list n of 1..10000
    height = 1..10000
";

const LADDER_AT_THE_LIMIT: Mistake = Mistake::new(
    "ladder-at-the-limit",
    "높이 차가 딱 height인 곳에도 사다리가 필요하다고 보는",
    "take a difference of exactly height to need a ladder",
);

pub fn listing() -> Listing {
    Listing::programmers(62050, "지형 이동", solution)
        .level(4)
        .input(INPUT)
        .example("[[1,4,8,10],[5,5,5,5],[10,10,10,10],[10,10,10,20]], 3", "15")
        .example("[[10,11,10,11],[2,21,20,10],[1,20,21,11],[2,1,2,1]], 1", "18")
        .shape("rugged", Scope::Aimed, rugged)
        .shape("largest-rugged", Scope::Large, rugged)
        .mistake(LADDER_AT_THE_LIMIT, |land: Vec<Vec<i64>>, height: i64| solution(land, height - 1))
}

fn solution(land: Vec<Vec<i64>>, height: i64) -> i64 {
    let (n, cells) = (land.len(), land.concat());
    let across = (0..n * n).filter(|cell| cell % n > 0).map(|cell| (cell - 1, cell));
    let down = (n..n * n).map(|cell| (cell - n, cell));
    let mut steps: Vec<_> = across
        .chain(down)
        .map(|(one, other)| ((cells[one] - cells[other]).abs(), one, other))
        .collect();
    steps.sort_unstable();
    let (mut groups, mut cost) = (Groups::new(n * n), 0);
    for (difference, one, other) in steps {
        if groups.join(one, other) && difference > height {
            cost += difference;
        }
    }
    cost
}

/// The height is low enough to leave many regions.
fn rugged(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 4, if size.is_largest() { 300 } else { 20 });
    let highest = if size.is_largest() { 10_000 } else { rng.pick(&[6, 20, 10_000]) };
    let land: Vec<_> = (0..n).map(|_| rng.rolls(n as u32, 1..=highest)).collect();
    json!([land, rng.magnitude(highest / 4)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::neighbours;

    /// Grows one region, always by its cheapest step outwards.
    fn brute_force(land: Vec<Vec<i64>>, height: i64) -> Option<i64> {
        let (n, mut region, mut cost) = (land.len(), vec![(0, 0)], 0);
        if n > 7 {
            return None;
        }
        while region.len() < n * n {
            let steps =
                region.iter().flat_map(|&from| neighbours(from, n, n).map(move |to| (from, to)));
            let outwards = steps.filter(|(_, to)| !region.contains(to));
            let (difference, cell) = outwards
                .map(|(from, to)| ((land[from.0][from.1] - land[to.0][to.1]).abs(), to))
                .min()?;
            cost += if difference > height { difference } else { 0 };
            region.push(cell);
        }
        Some(cost)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
