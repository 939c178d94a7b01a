//! The flock depends only on the set of nodes visited, so grow the safe sets a node at a time.
//! O(n 2^n) at most.

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    info = list 2..17 of 0..1
    where info[0] == 0
    edges = list len(info)-1 of [0..len(info)-1, 1..len(info)-1]
";

/// Accepted solutions try every safe order of visits, and a bushy tree of sheep has hundreds of
/// millions. So no tree is made that has more than this.
const MOST_ORDERS: u64 = 100_000;

const PROMISE: Promise = Promise {
    ko: "간선은 0번이 루트인 이진 트리를 이뤄야 합니다.",
    en: "It must be a binary tree from node 0.",
};

const NEAREST_SHEEP: Mistake = Mistake::new(
    "nearest-sheep",
    "늑대를 가장 적게 거치는 양부터 데려오기만 하고 다른 순서는 따져 보지 않는",
    "always fetch the sheep behind the fewest wolves, and try no other order",
);

pub fn listing() -> Listing {
    Listing::programmers(92343, "양과 늑대", solution)
        .level(3)
        .input(INPUT)
        .example(
            "[0,0,1,1,1,0,1,0,1,0,1,1], \
             [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]",
            "5",
        )
        .example(
            "[0,1,0,1,1,0,1,0,0,1,0], \
             [[0,1],[0,2],[1,3],[1,4],[2,5],[2,6],[3,7],[4,8],[6,9],[9,10]]",
            "5",
        )
        .validator(is_legal, PROMISE)
        .generator(pasture)
        .avoids(|info: Vec<usize>, edges: Vec<[usize; 2]>| explore(&info, &edges).1 > MOST_ORDERS)
        .mistake(NEAREST_SHEEP, takes_the_nearest_sheep)
}

fn solution(info: Vec<usize>, edges: Vec<[usize; 2]>) -> usize {
    explore(&info, &edges).0
}

/// The most sheep, and how many safe orders of visits there are, of any length.
fn explore(info: &[usize], edges: &[[usize; 2]]) -> (usize, u64) {
    let (mut most_sheep, mut all_orders) = (0, 0);
    // The sets of `count` nodes, as bits, each with the number of orders that lead to it.
    let mut sets: HashMap<usize, u64> = HashMap::from([(1, 1)]);
    for count in 1..=info.len() {
        for (set, orders) in std::mem::take(&mut sets) {
            let has = |node: usize| set & 1 << node != 0;
            let sheep = (0..info.len()).filter(|&node| has(node) && info[node] == 0).count();
            if sheep <= count - sheep {
                continue;
            }
            most_sheep = most_sheep.max(sheep);
            all_orders += orders;
            for &[parent, child] in edges {
                if has(parent) && !has(child) {
                    *sets.entry(set | 1 << child).or_default() += orders;
                }
            }
        }
    }
    (most_sheep, all_orders)
}

fn is_legal(info: Vec<usize>, edges: Vec<[usize; 2]>) -> bool {
    let children = |node: usize| edges.iter().filter(|edge| edge[0] == node).count();
    // With one edge fewer than nodes, it is a tree if the root reaches every node.
    (0..info.len()).all(|node| children(node) <= 2)
        && explore(&vec![0; info.len()], &edges).0 == info.len()
}

fn pasture(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 17);
    loop {
        let mut nodes: Vec<usize> = (1..count).collect();
        if rng.chance(70) {
            rng.shuffle(&mut nodes);
        }
        let wolf_percent = rng.pick(&[20, 40, 50, 60]);
        // A node is listed once for each child that it can still take.
        let (mut info, mut edges, mut free) = (vec![0; count], Vec::new(), vec![0, 0]);
        for node in nodes {
            info[node] = usize::from(rng.chance(wolf_percent));
            edges.push([free.swap_remove(rng.index(free.len())), node]);
            free.extend([node, node]);
        }
        rng.shuffle(&mut edges);
        if explore(&info, &edges).1 <= MOST_ORDERS {
            return json!([info, edges]);
        }
    }
}

/// Fetches the sheep behind the fewest new wolves, though another might have more behind it.
fn takes_the_nearest_sheep(info: Vec<usize>, edges: Vec<[usize; 2]>) -> usize {
    let parent = |&node: &usize| edges.iter().find(|edge| edge[1] == node).map(|edge| edge[0]);
    let (mut visited, mut sheep) = (vec![0], 1);
    loop {
        let is_new = |node: &usize| !visited.contains(node);
        let path = |to| Vec::from_iter(std::iter::successors(Some(to), parent).filter(is_new));
        let paths = (0..info.len()).filter(|node| info[*node] == 0 && is_new(node)).map(path);
        match paths.min_by_key(Vec::len) {
            Some(path) if visited.len() + path.len() <= 2 * sheep => visited.extend(path),
            _ => return sheep,
        }
        sheep += 1;
    }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The most sheep after `visited`, trying every next node.
    fn search(info: &[usize], edges: &[[usize; 2]], visited: &[usize]) -> usize {
        let wolves: usize = visited.iter().map(|&node| info[node]).sum();
        let sheep = visited.len() - wolves;
        if wolves >= sheep {
            return 0;
        }
        let open =
            edges.iter().filter(|[from, to]| visited.contains(from) && !visited.contains(to));
        open.map(|edge| search(info, edges, &[visited, &edge[1..]].concat()))
            .fold(sheep, usize::max)
    }

    fn brute_force(info: Vec<usize>, edges: Vec<[usize; 2]>) -> Option<usize> {
        Some(search(&info, &edges, &[0]))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
