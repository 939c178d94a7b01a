//! Kruskal: from the cheapest bridge up, build each that joins two groups. O(m log m).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::Groups;

// Islands count from 0, as in the example.
const INPUT: &str = "
    n = 1..100
    costs = simple connected list n-1..n*(n-1)/2 of [0..n-1, 0..n-1, 0..2147483647]
";
// The page does not bound a cost, so costs are modest and positive. Nor does it say that the list
// may be empty, so a lone island is left out.
const GENERATED: &str = "
    n = 2..100
    costs = simple connected list n-1..n*(n-1)/2 of [0..n-1, 0..n-1, 1..1000]
";

const BUILDS_A_CYCLE: Mistake = Mistake::new(
    "builds-a-cycle",
    "이미 서로 통행할 수 있는 섬 사이에도 다리를 놓으며 싼 것부터 n - 1개를 고르는",
    "take the n - 1 cheapest bridges, even those between islands that are joined already",
);
const LEAVES_GROUPS_APART: Mistake = Mistake::new(
    "leaves-groups-apart",
    "섬마다 다리가 하나라도 닿아 있으면 서로 통행할 수 있다고 보는",
    "take islands to be joined as soon as each has some bridge",
);
const ONE_WAY_BRIDGES: Mistake = Mistake::new(
    "one-way-bridges",
    "다리를 costs에 적힌 방향으로만 건널 수 있다고 보는",
    "cross a bridge only in the direction in which it is listed",
);

pub fn listing() -> Listing {
    Listing::programmers(42861, "섬 연결하기", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("4, [[0,1,1],[0,2,2],[1,2,5],[1,3,1],[2,3,8]]", "4")
        .mistake(BUILDS_A_CYCLE, takes_the_cheapest_despite_cycles)
        .mistake(LEAVES_GROUPS_APART, |n, costs| until_each_has_a_bridge(n, costs, false))
        .mistake(LEAVES_GROUPS_APART, |n, costs| until_each_has_a_bridge(n, costs, true))
        .mistake(ONE_WAY_BRIDGES, grows_along_one_way_bridges)
}

fn solution(n: usize, mut costs: Vec<[usize; 3]>) -> usize {
    costs.sort_unstable_by_key(|&[_, _, cost]| cost);
    let mut groups = Groups::new(n);
    let mut total = 0;
    for [one, other, cost] in costs {
        if groups.join(one, other) {
            total += cost;
        }
    }
    total
}

fn takes_the_cheapest_despite_cycles(n: usize, mut costs: Vec<[usize; 3]>) -> usize {
    costs.sort_unstable_by_key(|bridge| bridge[2]);
    costs[..n - 1].iter().map(|bridge| bridge[2]).sum()
}

fn until_each_has_a_bridge(n: usize, mut costs: Vec<[usize; 3]>, sees_cycles: bool) -> usize {
    costs.sort_by_key(|bridge| bridge[2]);
    let (mut groups, mut has_bridge, mut total) = (Groups::new(n), vec![false; n], 0);
    for [one, other, cost] in costs {
        let is_needed = if sees_cycles {
            groups.join(one, other)
        } else {
            !has_bridge[one] || !has_bridge[other]
        };
        if is_needed && has_bridge.contains(&false) {
            total += cost;
        }
        (has_bridge[one], has_bridge[other]) = (true, true);
    }
    total
}

fn grows_along_one_way_bridges(n: usize, mut costs: Vec<[usize; 3]>) -> usize {
    costs.sort_by_key(|&[_, to, cost]| (cost, to));
    let (mut is_reached, mut total) = (vec![false; n], 0);
    is_reached[0] = true;
    while let Some(&[_, to, cost]) =
        costs.iter().find(|&&[from, to, _]| is_reached[from] && !is_reached[to])
    {
        is_reached[to] = true;
        total += cost;
    }
    total
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries each set of bridges.
    fn brute_force(n: usize, costs: Vec<[usize; 3]>) -> Option<usize> {
        if costs.len() > 11 {
            return None;
        }
        let total = |set: usize| {
            let built = || (0..costs.len()).filter(|at| set >> at & 1 == 1).map(|at| costs[at]);
            let mut reached = 1_usize;
            for [one, other, _] in (0..n).flat_map(|_| built()) {
                let ends = 1 << one | 1 << other;
                reached |= if reached & ends != 0 { ends } else { 0 };
            }
            (reached == (1 << n) - 1).then(|| built().map(|bridge| bridge[2]).sum())
        };
        (0..1 << costs.len()).filter_map(total).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
