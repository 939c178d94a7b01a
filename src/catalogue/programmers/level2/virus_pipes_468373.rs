//! Try every order of openings, keeping each set of infected nodes once, as bits. O(2^k × n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::Groups;

const INPUT: &str = "
    n = 2..100
    infection = 1..n
    edges = tree list n-1 of [1..n, 1..n, 1..3]
    k = 1..10
";

const PROMISE: Promise = Promise {
    ko: "각 파이프 [x, y, type]에서 x는 y보다 작아야 합니다.",
    en: "In each pipe [x, y, type], x must be less than y.",
};

const GREEDY_OPENING: Mistake = Mistake::new(
    "greedy-opening",
    "매번 당장 가장 많이 감염시키는 파이프만 여는",
    "always open the pipes that infect the most at once",
);
const THREE_OPENINGS: Mistake = Mistake::new(
    "three-openings",
    "파이프를 세 번보다 많이 열어 보지 않는",
    "never open pipes more than three times",
);

pub fn listing() -> Listing {
    Listing::programmers(468373, "바이러스 파이프", solution)
        .level(2)
        .input(INPUT)
        .example(
            "10, 1, [[1,2,1],[1,3,1],[1,4,3],[1,5,2],[5,6,1],[5,7,1],[2,8,3],[2,9,2],[9,10,1]], 2",
            "6",
        )
        .example("7, 6, [[1,2,3],[1,4,3],[4,5,1],[5,6,1],[3,6,2],[3,7,2]], 3", "7")
        .validator(
            |_: usize, _: usize, edges: Vec<[usize; 3]>, _: usize| {
                edges.iter().all(|[x, y, _]| x < y)
            },
            PROMISE,
        )
        .generator(pipes)
        .mistake(GREEDY_OPENING, opens_greedily)
        .mistake(THREE_OPENINGS, |n, infection, edges, k: usize| {
            solution(n, infection, edges, k.min(3))
        })
}

fn solution(n: usize, infection: usize, edges: Vec<[usize; 3]>, k: usize) -> u32 {
    let kinds = [1, 2, 3].map(|kind| joined_sets(n, &edges, kind));
    let mut reached = vec![1_u128 << infection];
    for _ in 0..k {
        let choices = reached.iter().cartesian_product(&kinds);
        reached = choices.map(|(&infected, sets)| spread(infected, sets)).unique().collect();
    }
    reached.into_iter().map(u128::count_ones).max().unwrap_or(1)
}

/// The sets of nodes that the pipes of one kind join.
fn joined_sets(n: usize, edges: &[[usize; 3]], kind: usize) -> Vec<u128> {
    let mut groups = Groups::new(n + 1);
    for &[x, y, _] in edges.iter().filter(|edge| edge[2] == kind) {
        groups.join(x, y);
    }
    let mut sets = vec![0; n + 1];
    for node in 1..=n {
        sets[groups.leader(node)] |= 1 << node;
    }
    sets
}

fn spread(infected: u128, sets: &[u128]) -> u128 {
    sets.iter().filter(|&set| set & infected != 0).fold(infected, |all, set| all | set)
}

fn opens_greedily(n: usize, infection: usize, edges: Vec<[usize; 3]>, k: usize) -> u32 {
    // A tie goes to the last of these, which is the lowest kind.
    let kinds = [3, 2, 1].map(|kind| joined_sets(n, &edges, kind));
    let mut infected = 1_u128 << infection;
    for _ in 0..k {
        let choices = kinds.iter().map(|sets| spread(infected, sets));
        infected = choices.max_by_key(|set| set.count_ones()).unwrap_or(infected);
    }
    infected.count_ones()
}

/// From a path to a bush, with about as many openings as cannot infect it all.
fn pipes(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 100);
    let mut nodes: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut nodes);
    let (reach, kinds) = (rng.pick(&[1, 3, 10, n]), rng.pick(&[2, 3, 3, 3]));
    let mut edges = Vec::new();
    for i in 1..n {
        let (node, parent) = (nodes[i], nodes[i - 1 - rng.index(reach.min(i))]);
        edges.push([node.min(parent), node.max(parent), 1 + rng.index(kinds)]);
    }
    rng.shuffle(&mut edges);
    let k = if size.is_largest() { 10 } else { rng.magnitude(10.min(n as u32)) };
    json!([n, rng.pick(&nodes), edges, k])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, infection: usize, edges: Vec<[usize; 3]>, k: usize) -> Option<usize> {
        if n > 15 || k > 5 {
            return None;
        }
        let infected_by = |order: Vec<usize>| {
            let mut infected = vec![infection];
            for kind in order {
                while let Some(&[x, y, _]) = edges.iter().find(|[x, y, own]| {
                    *own == kind && infected.contains(x) != infected.contains(y)
                }) {
                    infected.push(if infected.contains(&x) { y } else { x });
                }
            }
            infected.len()
        };
        (0..k).map(|_| 1..=3).multi_cartesian_product().map(infected_by).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
