//! Breadth-first search from node 1, and a count of the greatest distance. O(n + edges).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::steps_from;

const INPUT: &str = "
    n = 2..20000
    vertex = list 1..50000 of [1..n, 1..n]
";
// The page says nothing of unreachable nodes, loops or repeated edges, so those are left out.
const GENERATED: &str = "
    n = 2..20000
    vertex = simple connected list 1..min(50000, n*(n-1)/2) of [1..n, 1..n]
";

const ONE_WAY_EDGES: Mistake = Mistake::new(
    "one-way-edges",
    "간선을 한 방향으로만 잇는",
    "follow each edge in one direction only",
);
const RETURNS_TO_START: Mistake = Mistake::new(
    "returns-to-start",
    "1번 노드를 다시 방문해 거리가 2인 노드로 세는",
    "come back to node 1, and count it as two edges away",
);
const ONE_PASS: Mistake = Mistake::new(
    "one-pass",
    "간선을 정렬된 순서로 한 번만 훑어 거리를 정하는",
    "settle the distances in a single pass over the sorted edges",
);

pub fn listing() -> Listing {
    Listing::programmers(49189, "가장 먼 노드", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("6, [[3,6],[4,3],[3,2],[1,3],[1,2],[2,4],[5,2]]", "3")
        .judge_is_lenient()
        .mistake(ONE_WAY_EDGES, |n, vertex| farthest(&distances(n, vertex)))
        .mistake(RETURNS_TO_START, returns_to_start)
        .mistake(ONE_PASS, one_pass)
}

fn solution(n: usize, vertex: Vec<[usize; 2]>) -> usize {
    farthest(&distances(n, both_ways(vertex)))
}

fn both_ways(vertex: Vec<[usize; 2]>) -> Vec<[usize; 2]> {
    vertex.into_iter().flat_map(|[one, other]| [[one, other], [other, one]]).collect()
}

/// Of the nodes that can be reached, in no order.
fn distances(n: usize, arrows: Vec<[usize; 2]>) -> Vec<i64> {
    let mut neighbours = vec![Vec::new(); n + 1];
    for [from, to] in arrows {
        neighbours[from].push(to);
    }
    steps_from(1, |&node| neighbours[node].clone()).into_values().collect()
}

fn farthest(distances: &[i64]) -> usize {
    distances.iter().max_set().len()
}

fn returns_to_start(n: usize, vertex: Vec<[usize; 2]>) -> usize {
    let mut distances = distances(n, both_ways(vertex));
    distances.push(2);
    farthest(&distances)
}

fn one_pass(n: usize, mut vertex: Vec<[usize; 2]>) -> usize {
    vertex.sort_unstable();
    farthest_after(1, n, &vertex)
}

/// Shortens distances over every edge, so many times.
fn farthest_after(rounds: usize, n: usize, vertex: &[[usize; 2]]) -> usize {
    let mut distances = vec![n as i64; n];
    distances[0] = 0;
    for &[one, other] in vertex.iter().cycle().take(rounds * vertex.len()) {
        distances[one - 1] = distances[one - 1].min(distances[other - 1] + 1);
        distances[other - 1] = distances[other - 1].min(distances[one - 1] + 1);
    }
    farthest(&distances)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, vertex: Vec<[usize; 2]>) -> Option<usize> {
        (n <= 200).then(|| super::farthest_after(n, n, &vertex))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
