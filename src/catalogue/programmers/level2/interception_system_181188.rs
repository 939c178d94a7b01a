//! In order of their ends, shoot just before the end of each missile not yet hit. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "targets = list 1..500000 of [s = 0..10^8-1, s+1..10^8]";

const ENDS_INCLUDED: Mistake = Mistake::new(
    "ends-included",
    "끝점만 맞닿은 두 미사일도 한 번에 요격할 수 있다고 보는",
    "hit two missiles with one shot though they only touch at an end",
);
const INNER_END_IGNORED: Mistake = Mistake::new(
    "inner-end-ignored",
    "긴 미사일 안에 든 짧은 미사일이 먼저 끝나는 것을 놓치는",
    "overlook that a short missile inside a long one ends sooner",
);
const MERGES_CHAINS: Mistake = Mistake::new(
    "merges-chains",
    "겹치며 이어진 미사일들을, 모두가 지나는 지점이 없어도 한 번에 요격하는",
    "hit a whole chain of overlapping missiles at once, though no point is in them all",
);
const ONE_SHOT_SHORT: Mistake = Mistake::new(
    "one-shot-short",
    "첫 발이나 마지막 발을 세지 않아 항상 하나 적게 답하는",
    "leave the first or the last shot uncounted, and so always answer one too few",
);

pub fn listing() -> Listing {
    Listing::programmers(181188, "요격 시스템", solution)
        .level(2)
        .input(INPUT)
        .example("[[4,5],[4,8],[10,14],[11,13],[5,12],[3,7],[1,4]]", "3")
        .shape("short-missiles", Scope::Random, short_missiles)
        .shape("many-short-missiles", Scope::Large, short_missiles)
        .mistake(ENDS_INCLUDED, includes_the_ends)
        .mistake(INNER_END_IGNORED, sorts_by_start)
        .mistake(INNER_END_IGNORED, |mut targets: Vec<[i64; 2]>| {
            targets.sort_by_key(|&[start, _]| start);
            shots(targets)
        })
        .mistake(MERGES_CHAINS, merges_chains)
        .mistake(ONE_SHOT_SHORT, |targets| solution(targets) - 1)
}

fn solution(mut targets: Vec<[i64; 2]>) -> usize {
    targets.sort_unstable_by_key(|&[_, end]| end);
    shots(targets)
}

fn shots(targets: Vec<[i64; 2]>) -> usize {
    let (mut shots, mut last_end) = (0, 0);
    for [start, end] in targets {
        if start >= last_end {
            shots += 1;
            last_end = end;
        }
    }
    shots
}

fn includes_the_ends(targets: Vec<[i64; 2]>) -> usize {
    solution(targets.into_iter().map(|[start, end]| [start, end + 1]).collect())
}

fn sorts_by_start(mut targets: Vec<[i64; 2]>) -> usize {
    targets.sort_unstable();
    shots(targets)
}

fn short_missiles(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 500000);
    let mut targets = Vec::new();
    for _ in 0..count {
        let start = rng.index(2 * count);
        targets.push([start, start + 1 + rng.index(8)]);
    }
    json!([targets])
}

fn merges_chains(mut targets: Vec<[i64; 2]>) -> usize {
    targets.sort_unstable();
    let (mut shots, mut last_end) = (0, 0);
    for [start, end] in targets {
        shots += usize::from(start >= last_end);
        last_end = last_end.max(end);
    }
    shots
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// Tries every set of shots, each half a step past a start.
    fn brute_force(targets: Vec<[i64; 2]>) -> Option<usize> {
        if targets.len() > 9 {
            return None;
        }
        let hits_all = |shots: &Vec<i64>| {
            targets.iter().all(|&[start, end]| shots.iter().any(|shot| (start..end).contains(shot)))
        };
        targets.iter().map(|target| target[0]).powerset().find(hits_all).map(|shots| shots.len())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
