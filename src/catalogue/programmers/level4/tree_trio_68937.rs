//! The answer is the diameter if one of its ends has two vertices that far away, and else one less.
//! O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    n = 3..250000
    edges = tree list n-1 of [1..n, 1..n]
";

const ONE_END_ONLY: Mistake = Mistake::new(
    "one-end-only",
    "가장 긴 경로의 한쪽 끝에서만 가장 먼 점의 개수를 확인하는",
    "count the farthest vertices from only one end of the longest path",
);

pub fn listing() -> Listing {
    Listing::programmers(68937, "트리 트리오 중간값", solution)
        .level(4)
        .input(INPUT)
        .example("4, [[1,2],[2,3],[3,4]]", "2")
        .example("5, [[1,5],[2,5],[3,5],[4,5]]", "2")
        .mistake(ONE_END_ONLY, |n, edges| best_median(n, edges, 1))
}

type Edges = Vec<[usize; 2]>;

fn solution(n: usize, edges: Edges) -> i64 {
    best_median(n, edges, 2)
}

/// Looks from so many of the diameter's two ends.
fn best_median(n: usize, edges: Edges, ends: usize) -> i64 {
    let mut adjacent = vec![Vec::new(); n + 1];
    for [one, other] in edges {
        adjacent[one].push(other);
        adjacent[other].push(one);
    }
    let (mut far, mut diameter) = farthest(&adjacent, 1);
    for _ in 0..ends {
        (far, diameter) = farthest(&adjacent, far[0]);
        if far.len() > 1 {
            return diameter;
        }
    }
    diameter - 1
}

/// The vertices that are farthest from one, and how far.
fn farthest(adjacent: &[Vec<usize>], start: usize) -> (Vec<usize>, i64) {
    let mut is_seen = vec![false; adjacent.len()];
    is_seen[start] = true;
    let (mut layer, mut distance) = (vec![start], 0);
    loop {
        let mut next = Vec::new();
        for &vertex in layer.iter().flat_map(|&vertex| &adjacent[vertex]) {
            if !is_seen[vertex] {
                is_seen[vertex] = true;
                next.push(vertex);
            }
        }
        if next.is_empty() {
            return (layer, distance);
        }
        (layer, distance) = (next, distance + 1);
    }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Finds every distance, and tries every three vertices.
    fn brute_force(n: usize, edges: super::Edges) -> Option<i64> {
        if n > 15 {
            return None;
        }
        let mut distance = [[99; 16]; 16];
        for [one, other] in edges {
            (distance[one][other], distance[other][one]) = (1, 1);
        }
        for (via, i, j) in itertools::iproduct!(1..=n, 1..=n, 1..=n) {
            distance[i][j] = distance[i][j].min(distance[i][via] + distance[via][j]);
        }
        let median = |(a, b, c): (usize, usize, usize)| {
            let mut three = [distance[a][b], distance[b][c], distance[c][a]];
            three.sort_unstable();
            three[1]
        };
        itertools::iproduct!(1..=n, 1..=n, 1..=n)
            .filter(|(a, b, c)| a < b && b < c)
            .map(median)
            .max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
