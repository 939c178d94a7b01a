//! A knapsack: the most traces of A that B can take over while staying below m. O(items × m).

use std::cmp::Reverse;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    info = list 1..40 of [1..3, 1..3]
    n = 1..120
    m = 1..120
";

const GREEDY: Mistake = Mistake::new(
    "greedy",
    "물건을 한 가지 기준으로 정렬해 B에게 차례로 맡기다가 더 나은 조합을 놓치는",
    "hand the items to B in one sorted order, and miss a better split",
);
const B_AT_THE_LIMIT: Mistake = Mistake::new(
    "b-at-the-limit",
    "B의 흔적이 정확히 m개여도 붙잡히지 않는다고 보는",
    "let B get away with exactly m traces",
);
const A_AT_THE_LIMIT: Mistake = Mistake::new(
    "a-at-the-limit",
    "A의 흔적이 정확히 n개여도 붙잡히지 않는다고 보는",
    "let A get away with exactly n traces",
);

pub fn listing() -> Listing {
    Listing::programmers(389480, "완전범죄", solution)
        .level(2)
        .input(INPUT)
        .example("[[1,2],[2,3],[2,1]], 4, 4", "2")
        .example("[[1,2],[2,3],[2,1]], 1, 7", "0")
        .example("[[3,3],[3,3]], 7, 1", "6")
        .example("[[3,3],[3,3]], 6, 1", "-1")
        .shape("close-limits", Scope::Aimed, close_limits)
        .shape("many-close-limits", Scope::Random, close_limits)
        .shape("largest-close-limits", Scope::Large, close_limits)
        .mistake(GREEDY, |info, n, m| greedy(info, n, m, |&[a, b]| [6 * a / b, a]))
        .mistake(GREEDY, |info, n, m| greedy(info, n, m, |&[a, b]| [6 * a / b, 0]))
        .mistake(GREEDY, |info, n, m| greedy(info, n, m, |&[a, b]| [3 + a - b, 0]))
        .mistake(B_AT_THE_LIMIT, |info, n, m: usize| solution(info, n, m + 1))
        .mistake(A_AT_THE_LIMIT, |info, n: usize, m| solution(info, n + 1, m))
}

fn solution(info: Vec<[usize; 2]>, n: usize, m: usize) -> i64 {
    let mut spared = vec![0; m];
    for &[a, b] in &info {
        for room in (b..m).rev() {
            spared[room] = spared[room].max(spared[room - b] + a);
        }
    }
    let traces = info.iter().map(|[a, _]| a).sum::<usize>() - spared[m - 1];
    if traces < n { traces as i64 } else { -1 }
}

fn greedy(
    mut info: Vec<[usize; 2]>,
    n: usize,
    mut m: usize,
    worth: fn(&[usize; 2]) -> [usize; 2],
) -> i64 {
    info.sort_by_key(|item| Reverse(worth(item)));
    let mut traces = 0;
    for [a, b] in info {
        if b < m {
            m -= b;
        } else {
            traces += a;
        }
    }
    if traces < n { traces as i64 } else { -1 }
}

/// Neither thief can take everything.
fn close_limits(rng: &mut Rng, size: Size) -> Json {
    let items = size.count(rng, 2, 40) as u32;
    let info: Vec<_> = (0..items).map(|_| rng.rolls(2, 1..=3)).collect();
    json!([info, rng.roll(items / 2..=2 * items), rng.roll(items / 2..=3 * items / 2)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(info: Vec<[i64; 2]>, n: i64, m: i64) -> Option<i64> {
        if info.len() > 10 {
            return None;
        }
        let mut splits = vec![(0, 0)];
        for [a, b] in info {
            splits = splits
                .iter()
                .flat_map(|&(one, other)| [(one + a, other), (one, other + b)])
                .collect();
        }
        Some(splits.into_iter().filter(|&(a, b)| a < n && b < m).min().map_or(-1, |(a, _)| a))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
