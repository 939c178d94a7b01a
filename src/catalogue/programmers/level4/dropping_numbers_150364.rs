//! The order of the leaves is fixed. Drop until each has enough numbers to reach its target, and
//! then make each number as small as the later ones allow. O(drops × n).

use std::collections::VecDeque;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    let n = 2..101
    edges = tree list n-1 of [1..n, 1..n]
    target = list n of 0..100
";
const PROMISE: Promise = Promise {
    ko: "1번이 루트인 트리여야 하고, target은 리프가 아닌 노드에서 0이며 합이 1 이상이어야 합니다.",
    en: "Node 1 must be the root. Only leaves may have a target, and one at least must.",
};

const CHILDREN_NOT_SORTED: Mistake = Mistake::new(
    "children-not-sorted",
    "자식 노드를 번호 순이 아니라 edges에 주어진 순서로 고르는",
    "take a node's children in the order of edges, and not of their numbers",
);

type Edges = Vec<[usize; 2]>;

const FIRST_LEAF_WANTS_NONE: Mistake = Mistake::new(
    "first-leaf-wants-none",
    "첫 숫자가 target이 0인 리프 노드에 떨어지는 경우를 처리하지 않는",
    "mishandle a first number that lands on a leaf whose target is 0",
);

pub fn listing() -> Listing {
    Listing::programmers(150364, "1,2,3 떨어트리기", solution)
        .level(4)
        .input(INPUT)
        .example(
            "[[2,4],[1,2],[6,8],[1,3],[5,7],[2,5],[3,6],[6,10],[6,9]],
             [0,0,0,3,0,0,5,1,2,3]",
            "[1,1,2,2,2,3,3]",
        )
        .example("[[1,2],[1,3]], [0,7,3]", "[1,1,3,2,3]")
        .example("[[1,3],[1,2]], [0,7,1]", "[-1]")
        .validator(is_legal, PROMISE)
        .generator(make)
        .mistake(CHILDREN_NOT_SORTED, in_listed_order)
        .missed_case(FIRST_LEAF_WANTS_NONE.judge_accepts(), first_leaf_wants_none)
}

fn solution(mut edges: Edges, target: Vec<i64>) -> Vec<i64> {
    edges.sort_unstable();
    in_listed_order(edges, target)
}

fn in_listed_order(edges: Edges, mut target: Vec<i64>) -> Vec<i64> {
    let (mut counts, mut order) = (vec![0; target.len()], Vec::new());
    for leaf in leaves(&edges) {
        counts[leaf] += 1;
        order.push(leaf);
        if counts[leaf] > target[leaf] {
            return vec![-1];
        }
        if counts.iter().zip(&target).all(|(count, &wanted)| 3 * count >= wanted) {
            break;
        }
    }
    let mut numbers = Vec::new();
    for leaf in order {
        counts[leaf] -= 1;
        let number = (target[leaf] - 3 * counts[leaf]).max(1);
        target[leaf] -= number;
        numbers.push(number);
    }
    numbers
}

/// Where each drop lands, without end, counted from 0. Children take turns as they are listed.
fn leaves(edges: &[[usize; 2]]) -> impl Iterator<Item = usize> {
    let mut children = vec![VecDeque::new(); edges.len() + 1];
    for [parent, child] in edges {
        children[parent - 1].push_back(child - 1);
    }
    std::iter::repeat_with(move || {
        let mut node = 0;
        while let Some(child) = children[node].pop_front() {
            children[node].push_back(child);
            node = child;
        }
        node
    })
}

fn is_legal(edges: Edges, target: Vec<i64>) -> bool {
    let has_one_root = edges.iter().map(|edge| edge[1]).chain([1]).all_unique();
    has_one_root
        && edges.iter().all(|edge| target[edge[0] - 1] == 0)
        && target.iter().sum::<i64>() > 0
}

/// Plays a game and takes its sums for the target, of which one is then sometimes spoilt.
fn make(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 101);
    let mut names: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut names[1..]);
    let reach = rng.pick(&[3, n, n]);
    let mut edges: Edges =
        (1..n).map(|i| [names[i - 1 - rng.index(reach.min(i))], names[i]]).collect();
    edges.sort_unstable();
    let drops = if size.is_largest() { 10_000 } else { rng.magnitude(8 * n as u32) as usize };
    let mut target = vec![0; n];
    for leaf in leaves(&edges).take(drops) {
        if target[leaf] == 100 {
            break;
        }
        target[leaf] = (target[leaf] + rng.between(1, 3)).min(100);
    }
    let spoilt = rng.index(n);
    if !size.is_largest() && edges.iter().all(|edge| edge[0] != spoilt + 1) {
        target[spoilt] = (target[spoilt] + rng.between(-3, 3)).clamp(1, 100);
    }
    if !size.is_largest() && rng.chance(10) && target.iter().filter(|&&sum| sum > 0).count() > 1 {
        leaves(&edges).take(1).for_each(|leaf| target[leaf] = 0);
    }
    rng.shuffle(&mut edges);
    json!([edges, target])
}

fn first_leaf_wants_none(mut edges: Edges, target: Vec<i64>) -> bool {
    edges.sort_unstable();
    leaves(&edges).take(1).all(|leaf| target[leaf] == 0)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries all the sequences that pass no target, the shorter and the smaller first.
    fn brute_force(mut edges: super::Edges, target: Vec<i64>) -> Option<Vec<i64>> {
        if target.iter().sum::<i64>() > 12 {
            return None;
        }
        edges.sort_unstable();
        let mut games = vec![(Vec::new(), target)];
        for leaf in super::leaves(&edges).take(12) {
            for (numbers, left) in std::mem::take(&mut games) {
                for number in 1..=left[leaf].min(3) {
                    let (numbers, mut left) = ([&numbers[..], &[number]].concat(), left.clone());
                    left[leaf] -= number;
                    if left.iter().all(|&rest| rest == 0) {
                        return Some(numbers);
                    }
                    games.push((numbers, left));
                }
            }
        }
        Some(vec![-1])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
