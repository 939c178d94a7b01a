//! Sweep from left to right, with the covered height in a segment tree. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size, TimeLimits};

const INPUT: &str = "
    rectangles = list 1..100000 of [x1 = 0..10^9-1, y1 = 0..10^9-1, x1+1..10^9, y1+1..10^9]
";

pub fn listing() -> Listing {
    Listing::programmers(12974, "직사각형의 넓이", solution)
        .level(5)
        .input(INPUT)
        .example("[[0,1,4,4],[3,1,5,3]]", "14")
        .example("[[1,1,6,5],[2,0,4,2],[2,4,5,7],[4,3,8,6],[7,5,9,7]]", "38")
        .shape("scattered", Scope::Aimed, scattered)
        .shape("many-scattered", Scope::Random, scattered)
        .shape("largest-scattered", Scope::Large, scattered)
        // 200,000 changes to a segment tree take Python ten seconds or so.
        .time_limits(TimeLimits::seconds(2, 5, 30))
}

fn solution(rectangles: Vec<[i64; 4]>) -> i64 {
    let (mut sides, mut ys) = (Vec::new(), Vec::new());
    for [x1, y1, x2, y2] in rectangles {
        sides.extend([(x1, 1, [y1, y2]), (x2, -1, [y1, y2])]);
        ys.extend([y1, y2]);
    }
    sides.sort_unstable();
    ys.sort_unstable();
    ys.dedup();
    let mut tree = vec![Node::default(); 4 * ys.len()];
    let (mut area, mut last_x) = (0, 0);
    for (x, change, span) in sides {
        area += (x - last_x) * tree[1].covered;
        last_x = x;
        cover(&mut tree, 1, &ys, span, change);
    }
    area
}

#[derive(Clone, Default)]
struct Node {
    /// How many rectangles cover all of this node, and not all of its parent.
    layers: i64,
    covered: i64,
}

/// The node stands for the stretch from the first of `ys` to the last.
fn cover(tree: &mut [Node], node: usize, ys: &[i64], [bottom, top]: [i64; 2], change: i64) {
    let (low, high) = (ys[0], ys[ys.len() - 1]);
    if top <= low || high <= bottom {
        return;
    }
    if bottom <= low && high <= top {
        tree[node].layers += change;
    } else {
        let middle = ys.len() / 2;
        cover(tree, 2 * node, &ys[..=middle], [bottom, top], change);
        cover(tree, 2 * node + 1, &ys[middle..], [bottom, top], change);
    }
    tree[node].covered = if tree[node].layers > 0 {
        high - low
    } else if ys.len() == 2 {
        0
    } else {
        tree[2 * node].covered + tree[2 * node + 1].covered
    };
}

/// Rectangles that overlap here and there, and leave gaps.
fn scattered(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 100_000);
    let field = if size.is_largest() { 300_000_000 } else { rng.pick(&[8, 100, 300_000_000]) };
    let longest = 2 * field / count.isqrt() as u32;
    let mut rectangles = Vec::new();
    for _ in 0..count {
        let (x, y) = (rng.roll(0..=field), rng.roll(0..=field));
        rectangles.push([x, y, x + rng.roll(1..=longest), y + rng.roll(1..=longest)]);
    }
    json!([rectangles])
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use crate::catalogue::proof::Proof;

    /// Cuts the plane along every side, and asks of each piece whether it is covered.
    fn brute_force(rectangles: Vec<[i64; 4]>) -> Option<i64> {
        if rectangles.len() > 30 {
            return None;
        }
        let cuts = |axis: usize| {
            rectangles.iter().flat_map(|one| [one[axis], one[axis + 2]]).sorted().collect_vec()
        };
        let (xs, ys) = (cuts(0), cuts(1));
        let covered = iproduct!(xs.windows(2), ys.windows(2)).filter(|(x, y)| {
            rectangles
                .iter()
                .any(|&[x1, y1, x2, y2]| x1 <= x[0] && x[1] <= x2 && y1 <= y[0] && y[1] <= y2)
        });
        Some(covered.map(|(x, y)| (x[1] - x[0]) * (y[1] - y[0])).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
