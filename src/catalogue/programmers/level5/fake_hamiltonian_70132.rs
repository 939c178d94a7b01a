//! Such a subtree is a path, the spine, with at most one plain chain hanging from each of its
//! points. From the leaves up, keep the largest piece of each kind that hangs from a point. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size, TimeLimits};

const INPUT: &str = "
    let edges = 2..199999
    t = tree list edges of [0..edges, 0..edges]
";

pub fn listing() -> Listing {
    Listing::programmers(70132, "가짜 해밀토니안", solution)
        .level(5)
        .input(INPUT)
        .example("[[5,1],[2,5],[3,5],[3,6],[2,4],[4,0]]", "7")
        .example("[[2,5],[2,0],[3,2],[4,2],[2,1]]", "4")
        .shape("forked", Scope::Aimed, forked)
        .shape("wide-forked", Scope::Random, forked)
        // Accepted code takes over five seconds on the largest trees.
        .time_limits(TimeLimits::seconds(10, 20, 20))
}

// The parts that a child's piece may play, as bits.
/// It never branches.
const CHAIN: usize = 1;
/// The spine goes down into it. Two children may do this.
const FIRST_END: usize = 2;
const SECOND_END: usize = 4;
/// It holds the whole spine, and a chain comes up out of it.
const WHOLE_SPINE: usize = 8;

fn solution(t: Vec<[usize; 2]>) -> usize {
    let mut neighbours = vec![Vec::new(); t.len() + 1];
    for [one, other] in t {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    // Points with their parents, from the root down. The root stands for its own parent.
    let mut order = vec![(0, 0)];
    for i in 0..neighbours.len() {
        let (point, parent) = order[i];
        order.extend(
            neighbours[point].iter().filter(|&&next| next != parent).map(|&child| (child, point)),
        );
    }
    // For each point and set of parts, the most points that different children give in them.
    let mut below = vec![[0; 16]; neighbours.len()];
    let mut largest = 0;
    for (point, parent) in order.into_iter().rev() {
        let own = below[point];
        largest =
            largest.max(1 + own[CHAIN | FIRST_END | SECOND_END].max(own[CHAIN | WHOLE_SPINE]));
        let end = 1 + own[CHAIN | FIRST_END];
        let whole = 1 + own[FIRST_END | SECOND_END].max(own[WHOLE_SPINE]);
        let before = below[parent];
        for (part, size) in
            [(CHAIN, 1 + own[CHAIN]), (FIRST_END, end), (SECOND_END, end), (WHOLE_SPINE, whole)]
        {
            for parts in (0..16).filter(|parts| parts & part != 0) {
                below[parent][parts] = below[parent][parts].max(before[parts ^ part] + size);
            }
        }
    }
    largest
}

/// Each point hangs from one about half as far along, so that there are many forks.
fn forked(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 10, 200_000);
    let mut names: Vec<_> = (0..count).collect();
    rng.shuffle(&mut names);
    let edges: Vec<_> =
        (1..count).map(|i| [names[i], names[(i - 1) / 2 + rng.index(2.min(i / 2))]]).collect();
    json!([edges])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The most new points that a walk from here can still visit.
    fn walk(t: &[[usize; 2]], here: usize, visits: &mut [usize]) -> usize {
        if visits[here] == 2 {
            return 0;
        }
        visits[here] += 1;
        let edges = t.iter().filter(|edge| edge.contains(&here));
        let rest = edges.map(|edge| walk(t, edge[0] + edge[1] - here, visits)).max().unwrap_or(0);
        visits[here] -= 1;
        rest + usize::from(visits[here] == 0)
    }

    fn brute_force(t: Vec<[usize; 2]>) -> Option<usize> {
        if t.len() > 18 {
            return None;
        }
        (0..=t.len()).map(|start| walk(&t, start, &mut [0; 19])).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
