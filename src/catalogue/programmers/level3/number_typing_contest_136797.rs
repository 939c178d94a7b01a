//! One thumb is on the last key, so keep the least cost for each place of the other. O(10 n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"numbers = text 1..100000 of "0-9""#;
const NEVER: usize = usize::MAX / 2;

const NEARER_THUMB: Mistake = Mistake::new(
    "nearer-thumb",
    "뒤에 누를 숫자는 보지 않고 매번 더 가까운 손가락으로 누르는",
    "press each key with the nearer thumb, whatever keys come next",
);
const THUMBS_SHARE_A_KEY: Mistake = Mistake::new(
    "thumbs-share-a-key",
    "두 엄지를 같은 숫자 위에 올려놓는 것을 허용하는",
    "let both thumbs rest on the same key",
);

pub fn listing() -> Listing {
    Listing::programmers(136797, "숫자 타자 대회", solution)
        .level(3)
        .input(INPUT)
        .example(r#""1756""#, "10")
        .example(r#""5123""#, "8")
        .shape("repeated-keys", Scope::Aimed, repeated_keys)
        .shape("random-repeated-keys", Scope::Random, repeated_keys)
        .mistake(NEARER_THUMB, |numbers: String| uses_the_nearer_thumb(&numbers, [4, 6]))
        .mistake(NEARER_THUMB, |numbers: String| uses_the_nearer_thumb(&numbers, [6, 4]))
        .mistake(THUMBS_SHARE_A_KEY, |numbers: String| least_cost(&numbers, true))
}

fn solution(numbers: String) -> usize {
    least_cost(&numbers, false)
}

fn least_cost(numbers: &str, may_share: bool) -> usize {
    let (mut last, mut costs) = (4, [NEVER; 10]);
    costs[6] = 0;
    for key in keys(numbers) {
        let mut next = [NEVER; 10];
        for other in 0..10 {
            if other != key || may_share {
                next[other] = next[other].min(costs[other] + weight(last, key));
            }
            if last != key || may_share {
                next[last] = next[last].min(costs[other] + weight(other, key));
            }
        }
        (last, costs) = (key, next);
    }
    costs.into_iter().fold(NEVER, usize::min)
}

fn keys(numbers: &str) -> Vec<usize> {
    numbers.bytes().map(|digit| usize::from(digit - b'0')).collect()
}

fn weight(from: usize, to: usize) -> usize {
    // The keys stand as on a telephone, with 0 below 8.
    let [from, to] = [from, to].map(|key| if key == 0 { 10 } else { key - 1 });
    let (rows, columns) = ((from / 3).abs_diff(to / 3), (from % 3).abs_diff(to % 3));
    if from == to { 1 } else { 2 * rows.max(columns) + rows.min(columns) }
}

/// The first thumb takes a tie.
fn uses_the_nearer_thumb(numbers: &str, mut thumbs: [usize; 2]) -> usize {
    let mut cost = 0;
    for key in keys(numbers) {
        let nearer = usize::from(weight(thumbs[1], key) < weight(thumbs[0], key));
        cost += weight(thumbs[nearer], key);
        thumbs[nearer] = key;
    }
    cost
}

/// A key that comes twice running is one that a thumb is on already.
fn repeated_keys(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 4, 300);
    let run = |_| rng.index(10).to_string().repeat(1 + rng.index(2));
    json!([(0..count).map(run).collect::<String>()])
}

#[cfg(test)]
mod tests {
    use super::{keys, weight};
    use crate::catalogue::proof::Proof;

    fn every_way(keys: &[usize], left: usize, right: usize) -> usize {
        let [key, rest @ ..] = keys else { return 0 };
        let ways = [(left, right), (right, left)].into_iter().filter(|(_, still)| still != key);
        ways.map(|(moved, still)| weight(moved, *key) + every_way(rest, *key, still)).min().unwrap()
    }

    fn brute_force(numbers: String) -> Option<usize> {
        (numbers.len() <= 10).then(|| every_way(&keys(&numbers), 4, 6))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
