//! Levels that split in two go above those that split in three. For each number of both, use just
//! enough twos to make room for the threes. O(log⁴ split_limit).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    dist_limit = 0..10^9
    split_limit = 1..10^9
";

const THREES_FIRST: Mistake = Mistake::new(
    "threes-first",
    "자식을 3개 둘 수 있으면 항상 3개를 고르는",
    "always choose three children where it can",
);

pub fn listing() -> Listing {
    Listing::programmers(468372, "리프 노드 수 최대화", solution)
        .level(2)
        .input(INPUT)
        // By the page, `12, 24` allows 19 leaves, with levels of 1, 2, 3 and 6 splitting nodes.
        // Every accepted solution fills each level before the next and gives 18, as the judge may.
        .avoids(|dist: i64, split: i64| solution(dist, split) != with_full_levels(dist, split))
        .example("3, 6", "6")
        .example("0, 10", "1")
        .example("3, 100", "7")
        .example("5, 16", "9")
        // Accepted code tries every order of levels, so only a few inputs can be near the limits.
        .generator(limits)
        .shape("highest-limits", Scope::Large, |_, _| json!([1_000_000_000, 1_000_000_000]))
        .shape("other-high-limits", Scope::Large, limits)
        // An accepted solution on the JVM sorts every such order, in 7 s.
        .time_limits(TimeLimits::seconds(10, 25, 25))
        .mistake(THREES_FIRST, takes_threes_first)
}

fn solution(dist_limit: i64, split_limit: i64) -> i64 {
    let mut most = 1;
    for (two_levels, three_levels) in levels(split_limit) {
        let growth = 3_i64.pow(three_levels);
        if two_levels == 0 {
            most = most.max(1 + 2 * dist_limit.min(growth / 2));
            continue;
        }
        // The fewest twos in all, with so many on their lowest level.
        let twos = |lowest: i64| (0..two_levels).map(|up| ((lowest - 1) >> up) + 1).sum::<i64>();
        let room = |lowest: i64| lowest * (growth - 1);
        let widest = 1 << (two_levels - 1);
        let enough = least_enough(1, widest, |lowest| twos(lowest) + room(lowest) >= dist_limit);
        for lowest in [enough - 1, enough] {
            if twos(lowest) <= dist_limit {
                let threes = room(lowest).min(dist_limit - twos(lowest));
                let all_twos = (dist_limit - threes).min(2 * widest - 1);
                most = most.max(1 + all_twos + 2 * threes);
            }
        }
    }
    most
}

/// Each number of levels of twos and of threes that the limit allows.
fn levels(split_limit: i64) -> impl Iterator<Item = (u32, u32)> {
    (0..=split_limit.ilog2())
        .flat_map(move |twos| (0..=(split_limit >> twos).ilog(3)).map(move |threes| (twos, threes)))
}

fn with_full_levels(dist_limit: i64, split_limit: i64) -> i64 {
    let mut most = 1;
    for (two_levels, three_levels) in levels(split_limit) {
        let width = 1 << two_levels;
        let twos = dist_limit.min(width - 1);
        let threes = (dist_limit - twos).min(width * (3_i64.pow(three_levels) / 2));
        most = most.max(1 + twos + 2 * threes);
    }
    most
}

fn takes_threes_first(mut dist_limit: i64, split_limit: i64) -> i64 {
    let (mut width, mut leaves) = (1, 1);
    while 2 * width <= split_limit {
        let (children, nodes) = ((split_limit / width).min(3), width.min(dist_limit));
        leaves += nodes * (children - 1);
        dist_limit -= nodes;
        width *= children;
    }
    leaves
}

fn limits(rng: &mut Rng, size: Size) -> Json {
    let split_limit = if size.is_largest() {
        rng.roll(750_000_000..=1_000_000_000)
    } else {
        let most = rng.pick(&[100, 10_000, 3_000_000]);
        rng.magnitude(most)
    };
    let choices =
        [rng.roll(0..=split_limit), rng.roll(0..=split_limit), rng.magnitude(1_000_000_000) - 1];
    json!([rng.pick(&choices), split_limit])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The most leaves gained below a level of this width, over every number of nodes that split.
    fn gained(width: i64, nodes_left: i64, split_left: i64) -> i64 {
        let mut most = 0;
        for children in 2..=split_left.min(3) {
            for nodes in 1..=width.min(nodes_left) {
                let below = gained(nodes * children, nodes_left - nodes, split_left / children);
                most = most.max(nodes * (children - 1) + below);
            }
        }
        most
    }

    fn brute_force(dist_limit: i64, split_limit: i64) -> Option<i64> {
        (dist_limit <= 10 || split_limit <= 100).then(|| 1 + gained(1, dist_limit, split_limit))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }

    #[test]
    fn answers_avoided_inputs() {
        for dist_limit in 0..50 {
            for split_limit in [24, 36, 48, 72, 96] {
                let answer = super::solution(dist_limit, split_limit);
                assert_eq!(Some(answer), brute_force(dist_limit, split_limit));
            }
        }
    }
}
