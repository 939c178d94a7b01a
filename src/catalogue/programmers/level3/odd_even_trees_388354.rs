//! Only the root has as many children as edges. So a tree can be odd-even if just one node has the
//! parity of its degree, and reversed if just one does not. O(nodes).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::Groups;

const INPUT: &str = "
    nodes = distinct list 1..400000 of 1..1000000
    edges = list 1..1000000 of [1..1000000, 1..1000000]
";

const PROMISE: Promise = Promise {
    ko: "간선은 nodes에 있는 노드끼리 이어야 하고, 사이클을 만들면 안 됩니다.",
    en: "Each edge must join two of the nodes, and the edges must make no cycle.",
};

const ONE_KIND_ONLY: Mistake = Mistake::new(
    "one-kind-only",
    "홀짝 트리와 역홀짝 트리가 모두 될 수 있는 트리를 한쪽에만 세는",
    "count a tree that can be of both kinds as one kind only",
);
const SKIPS_LONE_NODES: Mistake = Mistake::new(
    "skips-lone-nodes",
    "간선이 없는 노드를 트리로 세지 않는",
    "not count a node with no edges as a tree",
);

pub fn listing() -> Listing {
    Listing::programmers(388354, "홀짝트리", solution)
        .level(3)
        .input(INPUT)
        .example("[11,9,3,2,4,6], [[9,11],[2,3],[6,3],[3,4]]", "[1,0]")
        .example(
            "[9,15,14,7,6,1,2,4,5,11,8,10], [[5,14],[1,4],[9,11],[2,15],[2,5],[9,7],[8,1],[6,4]]",
            "[2,1]",
        )
        .validator(|nodes, edges| trees(nodes, edges).is_some(), PROMISE)
        .generator(forest)
        .mistake(ONE_KIND_ONLY, |nodes, edges| {
            tally(nodes, edges, |[same, other]| [same == 1, same != 1 && other == 1])
        })
        .mistake(SKIPS_LONE_NODES, |nodes, edges| {
            tally(nodes, edges, |[same, other]| [same == 1 && other > 0, other == 1 && same > 0])
        })
}

fn solution(nodes: Vec<usize>, edges: Vec<[usize; 2]>) -> [usize; 2] {
    tally(nodes, edges, |[same, other]| [same == 1, other == 1])
}

fn tally(
    nodes: Vec<usize>,
    edges: Vec<[usize; 2]>,
    kinds: fn([usize; 2]) -> [bool; 2],
) -> [usize; 2] {
    let trees = trees(nodes, edges).unwrap_or_default();
    [0, 1].map(|kind| trees.iter().filter(|&&tree| kinds(tree)[kind]).count())
}

/// For each tree, how many nodes have the parity of their degree, and how many have the other.
/// `None` if it is no forest.
fn trees(nodes: Vec<usize>, edges: Vec<[usize; 2]>) -> Option<Vec<[usize; 2]>> {
    let places: HashMap<usize, usize> = nodes.iter().copied().zip(0..).collect();
    let (mut groups, mut degrees) = (Groups::new(nodes.len()), vec![0; nodes.len()]);
    for [a, b] in edges {
        let (a, b) = (*places.get(&a)?, *places.get(&b)?);
        if !groups.join(a, b) {
            return None;
        }
        degrees[a] += 1;
        degrees[b] += 1;
    }
    let mut trees = vec![[0, 0]; nodes.len()];
    for (place, node) in nodes.iter().enumerate() {
        trees[groups.leader(place)][(node + degrees[place]) % 2] += 1;
    }
    trees.retain(|&tree| tree != [0, 0]);
    Some(trees)
}

/// Trees that are numbered to be of one kind or the other, with a few slips.
fn forest(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 400_000);
    let (new_tree, slip) = if size.is_largest() {
        (rng.pick(&[0, 0, 10]), 0)
    } else {
        (rng.pick(&[0, 20, 40]), rng.pick(&[0, 10, 50]))
    };
    let (mut edges, mut children, mut kinds) = (Vec::new(), vec![0; count], vec![rng.index(2)]);
    let mut root = 0;
    for node in 1..count {
        if node > 1 && rng.chance(new_tree) {
            root = node;
            kinds.push(rng.index(2));
        } else {
            let parent = root + rng.index(node - root);
            edges.push(if rng.chance(50) { [parent, node] } else { [node, parent] });
            children[parent] += 1;
            kinds.push(kinds[root]);
        }
    }
    let skipped = rng.pick(&[0, 500_000 - count]);
    let mut nodes = (skipped + 1..=skipped + count).map(|half| 2 * half).collect_vec();
    rng.shuffle(&mut nodes);
    for node in 0..count {
        nodes[node] -= (children[node] + kinds[node] + usize::from(rng.chance(slip))) % 2;
    }
    let mut edges = edges.iter().map(|edge| edge.map(|end| nodes[end])).collect_vec();
    rng.shuffle(&mut nodes);
    rng.shuffle(&mut edges);
    json!([nodes, edges])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use itertools::Itertools;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Hangs the tree from each root, and counts the children of every node.
    fn brute_force(nodes: Vec<usize>, edges: Vec<[usize; 2]>) -> Option<[usize; 2]> {
        if nodes.len() > 15 {
            return None;
        }
        let beside = |node: usize| {
            edges.iter().filter(move |edge| edge.contains(&node)).map(move |[a, b]| a + b - node)
        };
        let mut found = [HashSet::new(), HashSet::new()];
        for root in nodes {
            let depths = steps_from(root, |&node| beside(node));
            let children = |node| beside(node).filter(|next| depths[next] > depths[&node]).count();
            if let Ok(kind) =
                depths.keys().map(|&node| (node + children(node)) % 2).all_equal_value()
            {
                found[kind].insert(depths.keys().min().copied());
            }
        }
        Some(found.map(|trees| trees.len()))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
