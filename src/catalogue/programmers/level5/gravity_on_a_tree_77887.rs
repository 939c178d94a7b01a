//! Split the tree into heavy chains. A fall takes one value out of each chain on its way, and puts
//! one on top. O(n + queries × log² n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    values = list 1..100000 of -2147483648..2147483647
    edges = tree list len(values)-1 of [1..len(values), 1..len(values)]
    queries = list 1..100000 of [1..len(values), -1..10^9]
";

// The page does not bound the first values, so they are like the later ones.
const GENERATED: &str = "
    values = list 1..100000 of 0..10^9
    edges = tree list len(values)-1 of [1..len(values), 1..len(values)]
    queries = list 1..100000 of [1..len(values), (-1 | 0..10^9)]
";

type Queries = Vec<(usize, i64)>;

pub fn listing() -> Listing {
    Listing::programmers(77887, "중력 작용", solution)
        .level(5)
        .input(INPUT)
        .example(
            "[1,10,100,1000,10000], [[1,2],[1,3],[2,4],[2,5]],
             [[1,-1],[2,-1],[3,-1],[4,-1],[5,-1],[4,1000],[1,-1],[2,-1],[3,-1],[4,-1],[5,-1],
              [2,1],[1,-1],[2,-1],[3,-1],[4,-1],[5,-1]]",
            "[11111,11010,100,1000,10000,11111,10011,100,10,10000,11111,11010,100,10,10000]",
        )
        .generated(GENERATED)
        // The page does not say what to return if nothing is asked.
        .avoids(|_: Json, _: Json, queries: Queries| queries.iter().all(|query| query.1 != -1))
        .shape("deep-tree", Scope::Random, deep_tree)
        .shape("largest-deep-tree", Scope::Large, deep_tree)
}

/// A Fenwick tree of values, from the bottom up. A value that is taken out leaves an empty slot.
#[derive(Clone, Default)]
struct Pile {
    /// For slot i, counted from 1: the count and the sum of the `lowest_bit(i)` slots that end
    /// there.
    spans: Vec<(i64, i64)>,
}

fn lowest_bit(slot: usize) -> usize {
    1 << slot.trailing_zeros()
}

impl Pile {
    fn push(&mut self, value: i64) {
        let (slot, mut span) = (self.spans.len() + 1, (1, value));
        for power in 0..slot.trailing_zeros() {
            let (count, sum) = self.spans[slot - (1 << power) - 1];
            span = (span.0 + count, span.1 + sum);
        }
        self.spans.push(span);
    }

    fn add(&mut self, mut slot: usize, count: i64, value: i64) {
        while let Some(span) = self.spans.get_mut(slot - 1) {
            *span = (span.0 + count, span.1 + value);
            slot += lowest_bit(slot);
        }
    }

    /// The sum of so many values from the bottom, and the slot of the next.
    fn lowest(&self, count: usize) -> (i64, usize) {
        let (mut left, mut sum, mut slot) = (count as i64, 0, 0);
        for power in (0..=self.spans.len().max(1).ilog2()).rev() {
            if let Some(span) = self.spans.get(slot + (1 << power) - 1)
                && span.0 <= left
            {
                (left, sum, slot) = (left - span.0, sum + span.1, slot + (1 << power));
            }
        }
        (sum, slot + 1)
    }

    /// Takes out the value that has so many below it.
    fn remove(&mut self, below: usize) -> i64 {
        let (sum_below, slot) = self.lowest(below);
        let value = self.lowest(below + 1).0 - sum_below;
        self.add(slot, -1, -value);
        value
    }
}

/// Nodes are numbered from 0 in preorder, so a subtree is a range.
#[derive(Clone, Default)]
struct Node {
    /// Its number in the input.
    name: usize,
    parent: usize,
    size: usize,
    /// The top of its chain.
    head: usize,
    /// How many nodes of its chain are below it.
    below: usize,
}

fn split_into_chains(edges: &[[usize; 2]]) -> Vec<Node> {
    let mut links = vec![Vec::new(); edges.len() + 2];
    for &[one, other] in edges {
        links[one].push(other);
        links[other].push(one);
    }
    let (mut nodes, mut stack) = (Vec::new(), vec![(1, 0, 0)]);
    while let Some((name, parent_name, parent)) = stack.pop() {
        let children = links[name].iter().filter(|&&child| child != parent_name);
        stack.extend(children.map(|&child| (child, name, nodes.len())));
        nodes.push(Node { name, parent, size: 1, head: nodes.len(), below: 0 });
    }
    let mut heavy: Vec<Option<usize>> = vec![None; nodes.len()];
    for node in (1..nodes.len()).rev() {
        let Node { parent, size, below, .. } = nodes[node];
        nodes[parent].size += size;
        if heavy[parent].is_none_or(|child| nodes[child].size < size) {
            (heavy[parent], nodes[parent].below) = (Some(node), below + 1);
        }
    }
    for (node, child) in heavy.into_iter().enumerate() {
        if let Some(child) = child {
            nodes[child].head = nodes[node].head;
        }
    }
    nodes
}

fn solution(values: Vec<i64>, edges: Vec<[usize; 2]>, queries: Queries) -> Vec<i64> {
    let nodes = split_into_chains(&edges);
    // `totals` has each chain's sum at the place of its head.
    let (mut chains, mut totals) = (vec![Pile::default(); nodes.len()], Pile::default());
    nodes.iter().for_each(|_| totals.push(0));
    let mut places = vec![0; nodes.len() + 1];
    for (place, node) in nodes.iter().enumerate().rev() {
        places[node.name] = place;
        chains[node.head].push(values[node.name - 1]);
        totals.add(node.head + 1, 0, values[node.name - 1]);
    }
    let mut answers = Vec::new();
    for (u, w) in queries {
        let Node { size, mut head, below, .. } = nodes[places[u]];
        if w == -1 {
            let other_chains = totals.lowest(places[u] + size).0 - totals.lowest(places[u] + 1).0;
            answers.push(chains[head].lowest(below + 1).0 + other_chains);
            continue;
        }
        let mut lost = chains[head].remove(below);
        loop {
            let above = &nodes[nodes[head].parent];
            let gained = if head == 0 { w } else { chains[above.head].remove(above.below) };
            chains[head].push(gained);
            totals.add(head + 1, 0, gained - lost);
            if head == 0 {
                break;
            }
            (head, lost) = (above.head, gained);
        }
    }
    answers
}

/// Each node hangs from one of the few before it, so that a fall is long.
fn deep_tree(rng: &mut Rng, size: Size) -> Json {
    let (n, reach) = (size.count(rng, 2, 100_000), rng.pick(&[2, 3, 6]));
    let edges: Vec<_> =
        (2..=n).map(|node| [node - 1 - rng.index(reach.min(node - 1)), node]).collect();
    let mut queries = Vec::new();
    for _ in 0..size.count(rng, 1, 99_999) {
        let w = if rng.chance(50) { -1 } else { rng.between(0, 1_000_000_000) };
        queries.push((1 + rng.index(n), w));
    }
    queries.push((1 + rng.index(n), -1));
    json!([rng.rolls(n as u32, 0..=1_000_000_000), edges, queries])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Moves each value, and adds up each node whose way to the root passes u.
    fn brute_force(
        mut values: Vec<i64>,
        edges: Vec<[usize; 2]>,
        queries: super::Queries,
    ) -> Option<Vec<i64>> {
        if values.len() > 40 {
            return None;
        }
        let beside = |&node: &usize| {
            edges
                .iter()
                .filter(move |edge| edge.contains(&node))
                .map(move |edge| edge[0] + edge[1] - node)
        };
        let depths = steps_from(1, beside);
        let parent = |node: &usize| beside(node).find(|other| depths[other] < depths[node]);
        let ways: Vec<Vec<usize>> = (1..=values.len())
            .map(|node| std::iter::successors(Some(node), parent).collect())
            .collect();
        let mut answers = Vec::new();
        for (u, mut w) in queries {
            if w == -1 {
                answers.push(
                    (0..values.len()).filter(|&i| ways[i].contains(&u)).map(|i| values[i]).sum(),
                );
            } else {
                ways[u - 1]
                    .iter()
                    .rev()
                    .for_each(|node| std::mem::swap(&mut values[node - 1], &mut w));
            }
        }
        Some(answers)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
