//! Pair the smallest of one list with the largest of the other, and so on. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    let n = 1..1000
    A = list n of 1..1000
    B = list n of 1..1000
";

pub fn listing() -> Listing {
    Listing::programmers(12941, "최솟값 만들기", solution)
        .level(2)
        .input(INPUT)
        .example("[1,4,2], [5,4,4]", "29")
        .example("[1,2], [3,4]", "10")
        .time_limits(EFFICIENCY_TEST)
        .rejects_quadratic(1000, unsorted)
        .mistake(SORTS_AS_TEXT, sorts_as_text)
}

fn solution(mut a: Vec<i64>, mut b: Vec<i64>) -> i64 {
    a.sort_unstable();
    b.sort_unstable();
    a.iter().zip(b.iter().rev()).map(|(small, large)| small * large).sum()
}

/// As JavaScript's `sort` does when given no comparison.
fn sorts_as_text(mut a: Vec<i64>, mut b: Vec<i64>) -> i64 {
    a.sort_by_key(i64::to_string);
    b.sort_by_key(i64::to_string);
    a.iter().zip(b.iter().rev()).map(|(small, large)| small * large).sum()
}

fn unsorted(length: usize) -> Json {
    let list = |step: usize| Vec::from_iter((0..length).map(|index| 1 + index * step % 1000));
    json!([list(377), list(613)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The last of `a` goes with each of `b` in turn.
    fn brute_force(mut a: Vec<i64>, b: Vec<i64>) -> Option<i64> {
        if a.len() > 6 {
            return None;
        }
        let Some(last) = a.pop() else { return Some(0) };
        let rest = |at: usize| brute_force(a.clone(), [&b[..at], &b[at + 1..]].concat());
        (0..b.len()).map(|at| Some(last * b[at] + rest(at)?)).min()?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
