//! Cutting a wire parts a subtree from the rest, so one walk that sizes every subtree tries every
//! cut. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    n = 2..100
    wires = tree list n-1 of [v1 = 1..n, v2 = 1..n, where v1 < v2]
";

const ONE_PASS: Mistake = Mistake::new(
    "one-pass",
    "전선을 주어진 순서대로 한 번만 훑어서, 나중에야 이어지는 송전탑을 놓치는",
    "go through the wires only once, in the order given, and so miss towers that are joined later",
);
const ONE_HUB: Mistake = Mistake::new(
    "one-hub",
    "모든 전선이 한 송전탑에 모여 있는 경우를 처리하지 못하는",
    "fail when all the wires meet at one tower",
);

pub fn listing() -> Listing {
    Listing::programmers(86971, "전력망을 둘로 나누기", solution)
        .level(2)
        .input(INPUT)
        .example("9, [[1,3],[2,3],[3,4],[4,5],[4,6],[4,7],[7,8],[7,9]]", "3")
        .example("4, [[1,2],[2,3],[3,4]]", "0")
        .example("7, [[1,2],[2,7],[3,7],[3,4],[4,5],[6,7]]", "1")
        .mistake(ONE_PASS, |n: usize, wires: Vec<[usize; 2]>| spreads(n, &wires, 1, |_| 1))
        .mistake(ONE_PASS, |n: usize, wires: Vec<[usize; 2]>| {
            spreads(n, &wires, 1, |rest| rest.first().map_or(1, |wire| wire[0]))
        })
        .missed_case(ONE_HUB, |n: usize, wires: Vec<[usize; 2]>| solution(n, wires) == n - 2)
}

fn solution(n: usize, wires: Vec<[usize; 2]>) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for [a, b] in wires {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    // Each tower with its parent, and every parent before its children.
    let mut order = vec![(1, 0)];
    for index in 0..n {
        let (tower, parent) = order[index];
        let children = neighbours[tower].iter().filter(|&&next| next != parent);
        order.extend(children.map(|&child| (child, tower)));
    }
    let (mut sizes, mut best) = (vec![1; n + 1], n);
    for &(tower, parent) in order[1..].iter().rev() {
        best = best.min(n.abs_diff(2 * sizes[tower]));
        sizes[parent] += sizes[tower];
    }
    best
}

/// Leaves out each wire, and spreads from a tower by so many passes over the others.
fn spreads(
    n: usize,
    wires: &[[usize; 2]],
    passes: usize,
    start: fn(&[[usize; 2]]) -> usize,
) -> usize {
    let mut best = n;
    for cut in 0..wires.len() {
        let rest = [&wires[..cut], &wires[cut + 1..]].concat();
        let mut reached = vec![false; n + 1];
        reached[start(&rest)] = true;
        for [a, b] in rest.repeat(passes) {
            if reached[a] || reached[b] {
                (reached[a], reached[b]) = (true, true);
            }
        }
        best = best.min(n.abs_diff(2 * reached.iter().filter(|&&is_reached| is_reached).count()));
    }
    best
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, wires: Vec<[usize; 2]>) -> Option<usize> {
        (n <= 40).then(|| super::spreads(n, &wires, n, |_| 1))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
