//! Keep the unmatched letters on a stack; a letter equal to the top takes it off. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"s = text 1..1000000 of "a-z""#;

const ONLY_COUNTS: Mistake = Mistake::new(
    "only-counts",
    "글자마다 개수가 짝수이면, 서로 붙을 수 없어도 모두 제거된다고 보는",
    "take it that letters with even counts can all go, even if they never come together",
);
const REMOVES_WHOLE_RUNS: Mistake = Mistake::new(
    "removes-whole-runs",
    "같은 글자가 홀수 개 이어져 있어도 한꺼번에 모두 제거하는",
    "remove a whole run of one letter, even if its length is odd",
);
const SINGLE_LETTER: Mistake = Mistake::new(
    "single-letter",
    "문자열이 한 글자인 경우를 처리하지 못하는",
    "fail on a string of one letter",
);

pub fn listing() -> Listing {
    Listing::programmers(12973, "짝지어 제거하기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""baabaa""#, "1")
        .example(r#""cdcd""#, "0")
        .shape("paired", Scope::Aimed, paired)
        .shape("random-paired", Scope::Random, paired)
        .shape("largest-paired", Scope::Large, paired)
        .shape("largest-nested", Scope::Large, nested)
        .time_limits(EFFICIENCY_TEST)
        .mistake(ONLY_COUNTS, |s: String| i64::from(has_even_counts(&s)))
        .mistake(ONLY_COUNTS, wants_even_counts_and_one_pair)
        .mistake(REMOVES_WHOLE_RUNS, removes_whole_runs)
        .missed_case(SINGLE_LETTER, |s: String| s.len() == 1)
}

fn solution(s: String) -> i64 {
    let mut unmatched = Vec::new();
    for letter in s.bytes() {
        if unmatched.last() == Some(&letter) {
            unmatched.pop();
        } else {
            unmatched.push(letter);
        }
    }
    i64::from(unmatched.is_empty())
}

/// Letters that open and close like brackets. Sometimes two of them then change places.
fn paired(rng: &mut Rng, size: Size) -> Json {
    let (length, kinds) = (2 * size.count(rng, 1, 500_000), rng.pick(&[2, 3, 26]));
    let (mut letters, mut open) = (Vec::new(), Vec::new());
    while letters.len() < length {
        if open.is_empty() || letters.len() + open.len() < length && rng.chance(50) {
            let letter = char::from(b'a' + rng.index(kinds) as u8);
            open.push(letter);
            letters.push(letter);
        } else {
            letters.extend(open.pop());
        }
    }
    if !size.is_largest() && rng.chance(40) {
        letters.swap(rng.index(length), rng.index(length));
    }
    json!([String::from_iter(letters)])
}

/// Only the middle pair can ever go, so each pass over the string removes two letters.
fn nested(rng: &mut Rng, size: Size) -> Json {
    let half: String = ('a'..='z').cycle().take(size.count(rng, 1, 500_000)).collect();
    json!([String::from_iter(half.chars().chain(half.chars().rev()))])
}

fn has_even_counts(s: &str) -> bool {
    ('a'..='z').all(|letter| s.matches(letter).count().is_multiple_of(2))
}

fn wants_even_counts_and_one_pair(s: String) -> i64 {
    i64::from(has_even_counts(&s) && s.as_bytes().windows(2).any(|pair| pair[0] == pair[1]))
}

fn removes_whole_runs(s: String) -> i64 {
    let mut letters = s.into_bytes();
    loop {
        let runs = letters.chunk_by(|one, other| one == other);
        let kept: Vec<u8> = runs.filter(|run| run.len() == 1).map(|run| run[0]).collect();
        if kept.len() == letters.len() {
            return i64::from(kept.is_empty());
        }
        letters = kept;
    }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Removes each pair in turn.
    fn brute_force(s: String) -> Option<i64> {
        if s.len() > 10 {
            return None;
        }
        let pairs = (1..s.len()).filter(|&at| s[at - 1..at] == s[at..=at]);
        let mut rests = pairs.map(|at| [&s[..at - 1], &s[at + 1..]].concat());
        Some(i64::from(s.is_empty() || rests.any(|rest| brute_force(rest) == Some(1))))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
