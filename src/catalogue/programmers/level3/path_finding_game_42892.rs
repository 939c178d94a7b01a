//! Among nodes in order of x, the highest is the root and parts the rest into its two subtrees.
//! O(n × depth).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "nodeinfo = list 1..10000 of [0..100000, 0..100000]";
const PROMISE: Promise = Promise {
    ko: "노드의 좌표는 문제의 규칙을 따르고, 트리의 깊이는 1,000 이하여야 합니다",
    en: "the nodes must form a tree by the problem's rules, at most 1,000 deep",
};

const SINGLE_NODE: Mistake = Mistake::new(
    "single-node",
    "노드가 하나뿐인 트리를 처리하지 못하는",
    "mishandle a tree of one node",
);

pub fn listing() -> Listing {
    Listing::programmers(42892, "길 찾기 게임", solution)
        .level(3)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(|rng, size| tree(rng, size, false))
        .example(
            "[[5,3],[11,5],[13,3],[3,5],[6,1],[1,3],[8,6],[7,2],[2,2]]",
            "[[7,4,6,9,1,8,5,2,3],[9,6,5,8,1,4,3,2,7]]",
        )
        .shape("deepest", Scope::Large, |rng, size| tree(rng, size, true))
        .missed_case(SINGLE_NODE, |nodeinfo: Vec<[i64; 2]>| nodeinfo.len() == 1)
}

fn solution(nodeinfo: Vec<[i64; 2]>) -> [Vec<usize>; 2] {
    let numbers = |direction| preorder(&nodeinfo, direction).into_iter().map(|(node, _)| node + 1);
    // Postorder is the preorder of the mirror image, backwards.
    [numbers(1).collect(), numbers(-1).rev().collect()]
}

/// Each node with its depth. A `direction` of -1 mirrors the tree.
fn preorder(nodeinfo: &[[i64; 2]], direction: i64) -> Vec<(usize, usize)> {
    let nodes = (0..nodeinfo.len()).sorted_by_key(|&i| direction * nodeinfo[i][0]).collect_vec();
    let (mut subtrees, mut visited) = (vec![(&nodes[..], 0)], Vec::new());
    while let Some((subtree, depth)) = subtrees.pop() {
        let Some(root) = subtree.iter().position_max_by_key(|&i| nodeinfo[i][1]) else { continue };
        visited.push((subtree[root], depth));
        subtrees.extend([(&subtree[root + 1..], depth + 1), (&subtree[..root], depth + 1)]);
    }
    visited
}

fn is_legal(nodeinfo: Vec<[i64; 2]>) -> bool {
    let levels = nodeinfo.iter().map(|node| node[1]).sorted().dedup().collect_vec();
    let is_on_its_level =
        |(node, depth): (usize, usize)| levels.iter().nth_back(depth) == Some(&nodeinfo[node][1]);
    levels.len() <= 1000
        && nodeinfo.iter().map(|node| node[0]).all_unique()
        && preorder(&nodeinfo, 1).into_iter().all(is_on_its_level)
}

fn tree(rng: &mut Rng, size: Size, is_chain: bool) -> Json {
    let count = size.count(rng, 1, if is_chain { 1000 } else { 10_000 });
    let widest_step = rng.pick(&[1, 3, 10]);
    let mut depths = vec![0; count];
    let mut subtrees = vec![(0, count, 0)];
    while let Some((start, end, depth)) = subtrees.pop() {
        if start < end {
            let root =
                if is_chain { rng.pick(&[start, end - 1]) } else { start + rng.index(end - start) };
            depths[root] = depth;
            subtrees.extend([(start, root, depth + 1), (root + 1, end, depth + 1)]);
        }
    }
    let height = depths.iter().max().map_or(0, |deepest| deepest + 1);
    let (xs, ys) = (rising(rng, count, widest_step), rising(rng, height, widest_step));
    let mut nodeinfo = (0..count).map(|i| [xs[i], ys[height - 1 - depths[i]]]).collect_vec();
    rng.shuffle(&mut nodeinfo);
    json!([nodeinfo])
}

/// Coordinates, mostly from 0 up and now and then up to the greatest.
fn rising(rng: &mut Rng, count: usize, widest_step: usize) -> Vec<usize> {
    let values = (0..count).map(|i| i * widest_step + rng.index(widest_step)).collect_vec();
    if rng.chance(80) { values } else { values.iter().rev().map(|value| 100_000 - value).collect() }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn orders(nodeinfo: &[[i64; 2]], low: i64, high: i64) -> [Vec<usize>; 2] {
        let inside = (0..nodeinfo.len()).filter(|&i| (low..high).contains(&nodeinfo[i][0]));
        let Some(root) = inside.max_by_key(|&i| nodeinfo[i][1]) else { return [vec![], vec![]] };
        let left = orders(nodeinfo, low, nodeinfo[root][0]);
        let right = orders(nodeinfo, nodeinfo[root][0] + 1, high);
        let own = &[root + 1][..];
        [[own, &left[0], &right[0]].concat(), [&left[1], &right[1], own].concat()]
    }

    #[test]
    fn agrees_with_brute_force() {
        let brute_force = |nodeinfo: Vec<[i64; 2]>| Some(orders(&nodeinfo, 0, 100_001));
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
