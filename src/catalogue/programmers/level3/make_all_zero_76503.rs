//! All the weight of a subtree must cross the edge above it, so add those up from the leaves. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    a = list 2..300000 of -1000000..1000000
    edges = tree list len(a)-1 of [0..len(a)-1, 0..len(a)-1]
";

pub fn listing() -> Listing {
    Listing::programmers(76503, "모두 0으로 만들기", solution)
        .level(3)
        .input(INPUT)
        .example("[-5,0,2,1,2], [[0,1],[3,4],[2,3],[0,3]]", "9")
        .example("[0,1,0], [[0,1],[1,2]]", "-1")
        .shape("balanced", Scope::Aimed, balanced)
        .shape("random-balanced", Scope::Random, balanced)
        .shape("largest-balanced", Scope::Large, balanced)
        .shape("two-sides", Scope::Random, two_sides)
        .shape("largest-two-sides", Scope::Large, two_sides)
}

fn solution(mut a: Vec<i64>, edges: Vec<[usize; 2]>) -> i64 {
    let mut joined = vec![Vec::new(); a.len()];
    for [u, v] in edges {
        joined[u].push(v);
        joined[v].push(u);
    }
    // Each vertex with its parent, and after it.
    let mut order = vec![(0, 0)];
    for i in 0..a.len() {
        let (vertex, parent) = order[i];
        order.extend(
            joined[vertex].iter().filter(|&&next| next != parent).map(|&next| (next, vertex)),
        );
    }
    let mut moves = 0;
    for &(vertex, parent) in order[1..].iter().rev() {
        moves += a[vertex].abs();
        a[parent] += a[vertex];
    }
    if a[0] == 0 { moves } else { -1 }
}

/// Weights that add up to 0, on a tree of any form.
fn balanced(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 300_000);
    let most = if size.is_largest() { 500_000 } else { rng.pick(&[1, 5, 500_000]) };
    let levels: Vec<i64> = (0..n).map(|_| rng.between(-most, most)).collect();
    let a: Vec<i64> = (0..n).map(|i| levels[i] - levels[(i + 1) % n]).collect();
    let mut names: Vec<usize> = (0..n).collect();
    rng.shuffle(&mut names);
    let mut edges = Vec::new();
    for i in 1..n {
        // A parent among the last few hundred makes a large tree thousands deep.
        let mut ends = [names[i], names[i - 1 - rng.index(i.min(200))]];
        rng.shuffle(&mut ends);
        edges.push(ends);
    }
    rng.shuffle(&mut edges);
    json!([a, edges])
}

/// A heavy half and a light half, joined by one edge that all the weight must cross.
fn two_sides(rng: &mut Rng, size: Size) -> Json {
    let half = size.count(rng, 1, 150_000);
    let a = [vec![1_000_000; half], vec![-1_000_000; half]].concat();
    let mut edges = vec![[half - 1, 2 * half - 1]];
    for i in 1..half {
        let parent = i - 1 - rng.index(i.min(half / 20));
        edges.extend([[parent, i], [half + parent, half + i]]);
    }
    json!([a, edges])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::Groups;

    /// Cuts each edge in turn, and weighs one side.
    fn brute_force(a: Vec<i64>, edges: Vec<[usize; 2]>) -> Option<i64> {
        if a.iter().sum::<i64>() != 0 {
            return Some(-1);
        }
        let across = |cut: &[usize; 2]| {
            let mut groups = Groups::new(a.len());
            for edge in edges.iter().filter(|&edge| edge != cut) {
                groups.join(edge[0], edge[1]);
            }
            let side = groups.leader(cut[0]);
            (0..a.len()).filter(|&i| groups.leader(i) == side).map(|i| a[i]).sum::<i64>().abs()
        };
        (a.len() <= 40).then(|| edges.iter().map(across).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
