//! Turned by 45 degrees, each test is a square. For each parity of x + y, sweep across the squares
//! with a tree that keeps the number and the sum of the uncovered places. O(tests log tests).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Size};

const INPUT: &str = "
    n = 3..10^9
    m = 3..10^9
    tests = list 1..250000 of [0..n, 0..m, 0..n+m, 0..1]
    where answer >= 1
";

/// From its first number up to, but without, its second.
type Span = [i64; 2];

pub fn listing() -> Listing {
    Listing::programmers(214295, "미로 주행 테스트", solution)
        .level(5)
        .input(INPUT)
        .example("3, 5, [[2,3,2,1],[1,0,4,0],[0,4,1,0]]", "4")
        .example("99999, 99999, [[0,0,199997,1]]", "9999999999")
        .example("99999, 99999, [[50000,50000,3,0]]", "9999999975")
        .example(
            "300, 100, [[123,28,124,1],[183,22,34,0],[188,81,116,1],[167,53,33,0],[125,55,20,0]]",
            "6535",
        )
        .generator(around_a_sign)
}

fn solution(n: i64, m: i64, tests: Vec<[i64; 4]>) -> i64 {
    places(n, m, &tests, 0) + places(n, m, &tests, 1)
}

/// Counts the possible places with x + y = 2u + parity and x - y = 2v + parity.
fn places(n: i64, m: i64, tests: &[[i64; 4]], parity: i64) -> i64 {
    let span = |middle: i64, d: i64| {
        [(middle - d - parity + 1).div_euclid(2), (middle + d - parity).div_euclid(2) + 1]
    };
    let shared = |one: Span, other: Span| [one[0].max(other[0]), one[1].min(other[1])];
    let (mut us, mut vs, mut misses) = ([0, (n + m - parity) / 2 + 1], [-m, n + 1], Vec::new());
    for &[x, y, d, flag] in tests {
        if flag == 1 {
            (us, vs) = (shared(us, span(x + y, d)), shared(vs, span(x - y, d)));
        } else {
            misses.push((span(x + y, d), span(x - y, d)));
        }
    }
    if us[0] >= us[1] || vs[0] >= vs[1] {
        return 0;
    }

    // The sweep also stops where the maze's border turns a corner.
    let stops = [us[0], us[1], (n - parity) / 2 + 1, (m - parity) / 2 + 1];
    let mut events = stops.map(|u| (u.clamp(us[0], us[1]), vs, 0)).to_vec();
    for (miss_us, miss_vs) in misses {
        let ([start, end], covered) = (shared(us, miss_us), shared(vs, miss_vs));
        if start < end && covered[0] < covered[1] {
            events.extend([(start, covered, 1), (end, covered, -1)]);
        }
    }
    events.sort_unstable();
    let cuts = events.iter().flat_map(|event| event.1).sorted_unstable().dedup().collect_vec();
    let (mut tree, mut total) = (Tree::new(&cuts), 0);
    for ((u, covered, change), (next_u, _, _)) in events.into_iter().tuple_windows() {
        tree.cover(covered, change);
        if u < next_u {
            let ends = [u, next_u - 1];
            total += tree.free_below_each(ends.map(|u| u.min(n - parity - u) + 1));
            total -= tree.free_below_each(ends.map(|u| (u - m).max(-u - parity)));
        }
    }
    total
}

struct Tree {
    span: Span,
    covers: i64,
    /// The number and the sum of the places that nothing covers.
    free: [i64; 2],
    halves: Vec<Tree>,
}

impl Tree {
    fn new(cuts: &[i64]) -> Self {
        let (span, middle) = ([cuts[0], cuts[cuts.len() - 1]], cuts.len() / 2);
        let halves = if cuts.len() > 2 {
            vec![Self::new(&cuts[..=middle]), Self::new(&cuts[middle..])]
        } else {
            Vec::new()
        };
        Self { span, covers: 0, free: number_and_sum(span), halves }
    }

    fn cover(&mut self, covered: Span, change: i64) {
        if covered[1] <= self.span[0] || self.span[1] <= covered[0] {
            return;
        }
        if covered[0] <= self.span[0] && self.span[1] <= covered[1] {
            self.covers += change;
        } else {
            self.halves.iter_mut().for_each(|half| half.cover(covered, change));
        }
        self.free = match &self.halves[..] {
            _ if self.covers > 0 => [0, 0],
            [low, high] => add(low.free, high.free),
            _ => number_and_sum(self.span),
        };
    }

    fn free_below(&self, limit: i64) -> [i64; 2] {
        match &self.halves[..] {
            _ if self.covers > 0 || limit <= self.span[0] => [0, 0],
            _ if limit >= self.span[1] => self.free,
            [low, high] => add(low.free_below(limit), high.free_below(limit)),
            _ => number_and_sum([self.span[0], limit]),
        }
    }

    /// The number of free places below a limit, added up over each limit between these two.
    fn free_below_each(&self, [one, other]: [i64; 2]) -> i64 {
        let up_to = |limit: i64| {
            let [count, sum] = self.free_below(limit);
            count * limit - sum
        };
        up_to(one.max(other)) - up_to(one.min(other) - 1)
    }
}

fn number_and_sum([start, end]: Span) -> [i64; 2] {
    [end - start, (end - start) * (start + end - 1) / 2]
}

fn add(one: [i64; 2], other: [i64; 2]) -> [i64; 2] {
    [one[0] + other[0], one[1] + other[1]]
}

/// True records of one sign.
fn around_a_sign(rng: &mut Rng, size: Size) -> Json {
    let most =
        if size.is_largest() { 1_000_000_000 } else { rng.pick(&[5, 12, 40, 1_000_000_000]) };
    let (n, m) = (rng.between(3, most), rng.between(3, most));
    let (sign_x, sign_y) = (rng.between(0, n), rng.between(0, m));
    let count = size.count(rng, 1, 250_000);
    let (mut tests, far) = (Vec::new(), if size.is_largest() { 0 } else { rng.pick(&[0, 30]) });
    for _ in 0..count {
        let (x, y) = (rng.between(0, n), rng.between(0, m));
        let longest = if rng.chance(far) { n + m } else { (n + m) / (2 * count.isqrt() as i64) };
        let d = rng.between(0, longest);
        tests.push([x, y, d, i64::from((x - sign_x).abs() + (y - sign_y).abs() <= d)]);
    }
    json!([n, m, tests])
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    fn brute_force(n: i64, m: i64, tests: Vec<[i64; 4]>) -> Option<usize> {
        let is_possible = |&(a, b): &(i64, i64)| {
            tests.iter().all(|&[x, y, d, flag]| ((x - a).abs() + (y - b).abs() <= d) == (flag == 1))
        };
        (n * m <= 1600).then(|| iproduct!(0..=n, 0..=m).filter(is_possible).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
