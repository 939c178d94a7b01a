//! Sort by the letter at n, and then by the whole string. O(k log k) comparisons for k strings.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    strings = list 1..50 of text 1..100 of "a-z"
    n = 0..len(strings[0])-1
"#;

const LONG_ENOUGH: Promise = Promise {
    ko: "모든 문자열의 길이는 n보다 커야 합니다.",
    en: "Every string must be longer than n.",
};

const TIES_UNSORTED: Mistake = Mistake::new(
    "ties-unsorted",
    "n번째 글자가 같은 문자열들을 입력된 순서 그대로 두는",
    "leave strings with the same letter at n in the order given",
);
const TIES_FROM_N: Mistake = Mistake::new(
    "ties-from-n",
    "n번째 글자가 같을 때 그 뒤의 글자부터 비교하는",
    "break a tie by the letters after index n, ahead of those before it",
);
const DROPS_REPEATS: Mistake = Mistake::new(
    "drops-repeats",
    "똑같은 문자열이 여러 개 있으면 하나만 남기는",
    "keep only one of several equal strings",
);

pub fn listing() -> Listing {
    Listing::programmers(12915, "문자열 내 마음대로 정렬하기", solution)
        .level(1)
        .input(INPUT)
        .validator(is_legal, LONG_ENOUGH)
        .generator(make)
        .example(r#"["sun","bed","car"], 1"#, r#"["car","bed","sun"]"#)
        .example(r#"["abce","abcd","cdx"], 2"#, r#"["abcd","abce","cdx"]"#)
        .mistake(TIES_UNSORTED, by_letter)
        .mistake(TIES_FROM_N, by_ending)
        .mistake(TIES_FROM_N, sorts_and_then_by_ending)
        .mistake(DROPS_REPEATS, drops_repeats)
}

fn solution(mut strings: Vec<String>, n: usize) -> Vec<String> {
    strings.sort();
    by_letter(strings, n)
}

/// Ties stay in their order.
fn by_letter(mut strings: Vec<String>, n: usize) -> Vec<String> {
    strings.sort_by_key(|string| string.as_bytes()[n]);
    strings
}

fn by_ending(mut strings: Vec<String>, n: usize) -> Vec<String> {
    strings.sort_by(|one, other| one[n..].cmp(&other[n..]));
    strings
}

fn sorts_and_then_by_ending(mut strings: Vec<String>, n: usize) -> Vec<String> {
    strings.sort();
    by_ending(strings, n)
}

fn drops_repeats(strings: Vec<String>, n: usize) -> Vec<String> {
    solution(strings.into_iter().unique().collect(), n)
}

fn is_legal(strings: Vec<String>, n: usize) -> bool {
    strings.iter().all(|string| string.len() > n)
}

/// Often of few letters, so that there are ties.
fn make(rng: &mut Rng, size: Size) -> Json {
    let longest = size.count(rng, 2, 100);
    let n = rng.index(longest);
    let letters = ('a'..=rng.pick(&['b', 'c', 'z'])).collect_vec();
    let mut strings = Vec::new();
    for _ in 0..size.count(rng, 1, 50) {
        let length = n + 1 + rng.index(longest - n);
        strings.push((0..length).map(|_| rng.pick(&letters)).join(""));
    }
    json!([strings, n])
}
