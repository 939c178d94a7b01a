//! For each start of t, note the fewest pieces that spell it. O(5 × length).

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    strs = distinct list 1..100 of text 1..5 of "a-z"
    t = text 1..20000 of "a-z"
"#;

const LONGEST_FIRST: Mistake = Mistake::new(
    "longest-first",
    "앞에서부터 맞는 조각 중 가장 긴 것만 고르고 다른 조각은 따져 보지 않는",
    "always take the longest piece that fits next, and try no other",
);

pub fn listing() -> Listing {
    Listing::programmers(12983, "단어 퍼즐", solution)
        .level(4)
        .input(INPUT)
        .example(r#"["ba","na","n","a"], "banana""#, "3")
        .example(r#"["app","ap","p","l","e","ple","pp"], "apple""#, "2")
        .example(r#"["ba","an","nan","ban","n"], "banana""#, "-1")
        .shape("spelled", Scope::Aimed, spelled)
        .shape("long-spelled", Scope::Random, spelled)
        .shape("largest-spelled", Scope::Large, spelled)
        .shape("largest-one-letter", Scope::Large, |rng, size| {
            json!([["a"], "a".repeat(size.count(rng, 1, 20_000))])
        })
        .time_limits(EFFICIENCY_TEST)
        .mistake(LONGEST_FIRST, longest_first)
}

fn solution(strs: HashSet<String>, t: String) -> i64 {
    let mut fewest = vec![Some(0)];
    for end in 1..=t.len() {
        let starts = (end.saturating_sub(5)..end).filter(|&start| strs.contains(&t[start..end]));
        fewest.push(starts.filter_map(|start| fewest[start]).min().map(|pieces| pieces + 1));
    }
    fewest[t.len()].unwrap_or(-1)
}

fn longest_first(strs: Vec<String>, t: String) -> i64 {
    let (mut rest, mut pieces) = (&t[..], 0);
    while let Some(length) =
        strs.iter().filter(|&piece| rest.starts_with(piece)).map(String::len).max()
    {
        rest = &rest[length..];
        pieces += 1;
    }
    if rest.is_empty() { pieces } else { -1 }
}

/// A text made of the pieces, now and then with one more letter.
fn spelled(rng: &mut Rng, size: Size) -> Json {
    let letters = if size.is_largest() { "abc" } else { rng.pick(&["ab", "abz"]) }.as_bytes();
    let piece = |rng: &mut Rng| -> String {
        (0..rng.roll(1..=5)).map(|_| char::from(rng.pick(letters))).collect()
    };
    let count = size.count(rng, 2, if size.is_largest() { 100 } else { 30 });
    let strs: Vec<_> = std::iter::repeat_with(|| piece(rng)).unique().take(count).collect();
    let (length, mut t) = (size.count(rng, 2, 19_995), String::new());
    while t.len() < length {
        t += &rng.pick(&strs);
    }
    if rng.chance(25) {
        t.push('a');
    }
    json!([strs, t])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    fn brute_force(strs: Vec<String>, t: String) -> Option<i64> {
        let steps = steps_from(&t[..], |&rest| {
            strs.iter().filter_map(move |piece| rest.strip_prefix(piece))
        });
        Some(steps.get("").copied().unwrap_or(-1))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
