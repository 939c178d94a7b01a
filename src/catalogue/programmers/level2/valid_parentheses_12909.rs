//! Counts the open brackets: the count must never fall below zero, and must end there. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"s = text 1..100000 of "()""#;

const IGNORES_ORDER: Mistake = Mistake::new(
    "ignores-order",
    "괄호의 개수만 맞으면 중간에 닫는 괄호가 먼저 나와도 올바르다고 하는",
    "accept equal numbers of brackets, though one in the middle closes before it opens",
);
const ONLY_THE_ENDS: Mistake = Mistake::new(
    "only-the-ends",
    "첫 글자와 마지막 글자만 보고 판단하는",
    "judge by the first and the last bracket alone",
);
const SKIPS_STRAY_CLOSING: Mistake = Mistake::new(
    "skips-stray-closing",
    "짝이 없는 닫는 괄호를 그냥 지나치는",
    "pass over a closing bracket that has no partner",
);
const LEAVES_OPEN: Mistake = Mistake::new(
    "leaves-open",
    "끝까지 닫히지 않은 괄호가 있어도 올바르다고 하는",
    "accept brackets that are never closed",
);

pub fn listing() -> Listing {
    Listing::programmers(12909, "올바른 괄호", solution)
        .level(2)
        .input(INPUT)
        .example(r#""()()""#, "true")
        .example(r#""(())()""#, "true")
        .example(r#"")()(""#, "false")
        .example(r#""(()(""#, "false")
        .shape("nearly-balanced", Scope::Random, nearly_balanced)
        .shape("largest-nested", Scope::Large, nested)
        .time_limits(EFFICIENCY_TEST)
        .shape("short-nearly-balanced", Scope::Aimed, nearly_balanced)
        .mistake(IGNORES_ORDER, |s: String| has_equal_counts(&s))
        .mistake(IGNORES_ORDER, |s: String| has_equal_counts(&s) && s.starts_with('('))
        .mistake(IGNORES_ORDER, |s: String| has_equal_counts(&s) && has_right_ends(&s))
        .mistake(ONLY_THE_ENDS, |s: String| has_right_ends(&s))
        .mistake(SKIPS_STRAY_CLOSING, |s: String| left_open(&s) == 0)
        .mistake(SKIPS_STRAY_CLOSING, |s: String| left_open(&s) == 0 && s.starts_with('('))
        .mistake(LEAVES_OPEN, |s: String| solution(s.clone() + &")".repeat(left_open(&s))))
}

fn solution(s: String) -> bool {
    let mut open = 0;
    for bracket in s.chars() {
        open += if bracket == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}

/// Balanced brackets, of which two may have changed places.
fn nearly_balanced(rng: &mut Rng, size: Size) -> Json {
    let mut s = String::new();
    for _ in 0..size.count(rng, 1, 50000) {
        s.insert_str(rng.index(s.len() + 1), "()");
    }
    let mut brackets: Vec<char> = s.chars().collect();
    if rng.chance(60) {
        brackets.swap(rng.index(s.len()), rng.index(s.len()));
    }
    json!([String::from_iter(brackets)])
}

/// The worst case for deleting `()` over and over.
fn nested(rng: &mut Rng, size: Size) -> Json {
    let depth = size.count(rng, 1, 50000);
    json!(["(".repeat(depth) + &")".repeat(depth)])
}

fn has_equal_counts(s: &str) -> bool {
    2 * s.matches('(').count() == s.len()
}

fn has_right_ends(s: &str) -> bool {
    s.starts_with('(') && s.ends_with(')')
}

fn left_open(s: &str) -> usize {
    s.chars()
        .fold(0, |open, bracket| if bracket == '(' { open + 1 } else { open.saturating_sub(1) })
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(mut s: String) -> Option<bool> {
        while s.contains("()") {
            s = s.replace("()", "");
        }
        Some(s.is_empty())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
