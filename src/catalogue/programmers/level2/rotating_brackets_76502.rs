//! Check each rotation with a stack of the closing brackets that are owed. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"s = text 1..1000 of "()[]\{\}""#;

const KINDS_APART: Mistake = Mistake::new(
    "kinds-apart",
    "괄호를 종류별로 따로 검사해서 ([)]처럼 엇갈린 것도 올바르다고 보는",
    "check each kind of bracket apart, and so accept crossed ones such as ([)]",
);
const LEFT_OPEN: Mistake = Mistake::new(
    "left-open",
    "끝까지 닫히지 않은 괄호가 남아도 올바르다고 보는",
    "accept a string that leaves brackets open at its end",
);
const SKIPS_A_MISMATCH: Mistake = Mistake::new(
    "skips-a-mismatch",
    "종류가 맞지 않는 닫는 괄호를 그냥 건너뛰는",
    "skip a closing bracket of the wrong kind",
);

pub fn listing() -> Listing {
    Listing::programmers(76502, "괄호 회전하기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""[](){}""#, "3")
        .example(r#""}]()[{""#, "2")
        .example(r#""[)(]""#, "0")
        .example(r#""}}}""#, "0")
        .shape("nearly-balanced", Scope::Aimed, nearly_balanced)
        .shape("random-nearly-balanced", Scope::Random, nearly_balanced)
        .shape("largest-balanced", Scope::Large, nearly_balanced)
        .mistake(KINDS_APART, |s: String| rotations(&s, each_kind_is_balanced))
        .mistake(LEFT_OPEN, |s: String| {
            rotations(&s, |brackets| left_open(brackets, false).is_some())
        })
        .mistake(SKIPS_A_MISMATCH, |s: String| {
            rotations(&s, |brackets| left_open(brackets, true) == Some(0))
        })
}

fn solution(s: String) -> usize {
    rotations(&s, is_balanced)
}

fn rotations(s: &str, is_right: fn(&str) -> bool) -> usize {
    let twice = s.repeat(2);
    (0..s.len()).filter(|&start| is_right(&twice[start..start + s.len()])).count()
}

fn is_balanced(brackets: &str) -> bool {
    left_open(brackets, false) == Some(0)
}

/// Gives `None` if a closing bracket has no partner.
fn left_open(brackets: &str, skips_mismatches: bool) -> Option<usize> {
    let mut owed = Vec::new();
    for bracket in brackets.chars() {
        match bracket {
            '(' => owed.push(')'),
            '[' => owed.push(']'),
            '{' => owed.push('}'),
            closing if closing == *owed.last()? => owed.truncate(owed.len() - 1),
            _ if skips_mismatches => (),
            _ => return None,
        }
    }
    Some(owed.len())
}

fn each_kind_is_balanced(brackets: &str) -> bool {
    [['(', ')'], ['[', ']'], ['{', '}']]
        .into_iter()
        .all(|kind| is_balanced(&brackets.matches(kind).collect::<String>()))
}

/// A rotation of a balanced string; half of the smaller ones have two brackets swapped.
fn nearly_balanced(rng: &mut Rng, size: Size) -> Json {
    let mut s = String::new();
    for _ in 0..size.count(rng, 1, 500) {
        let at = if rng.chance(30) { 0 } else { rng.index(s.len() + 1) };
        s.insert_str(at, rng.pick(&["()", "[]", "{}"]));
    }
    let mut brackets: Vec<char> = s.chars().collect();
    brackets.rotate_left(rng.index(s.len()));
    if !size.is_largest() && rng.chance(50) {
        brackets.swap(rng.index(s.len()), rng.index(s.len()));
    }
    json!([String::from_iter(brackets)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// A balanced string vanishes when neighbouring pairs are struck out again and again.
    fn brute_force(s: String) -> Option<usize> {
        let strike = |s: String, _| s.replace("()", "").replace("[]", "").replace("{}", "");
        let vanishes =
            |x: &usize| (0..s.len()).fold([&s[*x..], &s[..*x]].concat(), strike).is_empty();
        (s.len() <= 30).then(|| (0..s.len()).filter(vanishes).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
