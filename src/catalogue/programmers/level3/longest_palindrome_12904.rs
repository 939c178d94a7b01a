//! Grow a palindrome outward from each letter, and from each gap between two. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};

const INPUT: &str = r#"s = text 1..2500 of "a-z""#;

const ODD_ONLY: Mistake = Mistake::new(
    "odd-only",
    "길이가 짝수인 팰린드롬을 찾지 못하는",
    "miss palindromes of even length",
);
const MISSES_SINGLE_LETTER: Mistake = Mistake::new(
    "misses-single-letter",
    "한 글자는 팰린드롬으로 보지 않는",
    "not count a single letter as a palindrome",
);

pub fn listing() -> Listing {
    Listing::programmers(12904, "가장 긴 팰린드롬", solution)
        .level(3)
        .input(INPUT)
        .example(r#""abcdcba""#, "7")
        .example(r#""abacde""#, "3")
        .shape("planted", Scope::Aimed, planted)
        .shape("long-planted", Scope::Random, planted)
        .shape("two-odd-letters", Scope::Large, two_odd_letters)
        // Accepted scripts try every piece, which takes a few seconds.
        .time_limits(TimeLimits::seconds(1, 3, 10))
        .judge_skips_worst_cases()
        .mistake(ODD_ONLY, |s: String| longest(&s, 1))
        .mistake(MISSES_SINGLE_LETTER, misses_single_letter)
}

fn solution(s: String) -> usize {
    longest(&s, 1).max(longest(&s, 0))
}

/// Of those with so many letters, 0 or 1, in the very middle.
fn longest(s: &str, middle: usize) -> usize {
    let mut longest = 0;
    for i in 0..s.len() {
        let outward = s[..i].bytes().rev().zip(s[i + middle..].bytes());
        let pairs = outward.take_while(|(left, right)| left == right).count();
        longest = longest.max(2 * pairs + middle);
    }
    longest
}

fn misses_single_letter(s: String) -> usize {
    let longest = solution(s);
    if longest == 1 { 0 } else { longest }
}

/// A palindrome, with up to three letters on each side.
fn planted(rng: &mut Rng, size: Size) -> Json {
    let lengths = [rng.index(4), size.count(rng, 1, 1200), rng.index(2), rng.index(4)];
    let [before, half, middle, after]: [String; 4] =
        lengths.map(|length| (0..length).map(|_| rng.pick(&['a', 'b', 'c', 'z'])).collect());
    let mirror: String = half.chars().rev().collect();
    json!([format!("{before}{half}{middle}{mirror}{after}")])
}

/// Nearly every long piece looks like a palindrome from its ends, and is not.
fn two_odd_letters(rng: &mut Rng, size: Size) -> Json {
    let side = "a".repeat(size.count(rng, 1, 1249));
    json!([format!("{side}bc{side}")])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(s: String) -> Option<usize> {
        let is_palindrome = |piece: &[u8]| piece.iter().eq(piece.iter().rev());
        (1..=s.len()).rfind(|&length| s.as_bytes().windows(length).any(is_palindrome))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
