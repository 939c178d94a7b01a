//! Sort the words by length and then by letters, forwards and backwards. The matches of a query
//! are then one run, found by binary search. O(total length × log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size, TimeLimits};

const INPUT: &str = r#"
    words = distinct list 2..100000 of text 1..10000 of "a-z"
    queries = list 2..100000 of text 1..10000 of "a-z?"
"#;

const MISSES_ALL_WILDCARDS: Mistake = Mistake::new(
    "misses-all-wildcards",
    "?로만 이루어진 키워드에는 매치되는 단어가 없다고 보는",
    "find no match for a query that is all ?s",
);

pub fn listing() -> Listing {
    Listing::programmers(60060, "가사 검색", solution)
        .level(4)
        .input(INPUT)
        .example(
            r#"["frodo","front","frost","frozen","frame","kakao"],
               ["fro??","????o","fr???","fro???","pro?"]"#,
            "[3,2,4,1,0]",
        )
        .validator(is_legal, PROMISE)
        .generator(short_words)
        .shape("longest-words", Scope::Large, |rng, size| search(rng, size, 10_000))
        // Two tries of a million letters take a few seconds to build.
        .time_limits(TimeLimits::seconds(3, 11, 15))
        .mistake(MISSES_ALL_WILDCARDS, misses_all_wildcards)
}

const PROMISE: Promise = Promise {
    ko: "길이의 합은 각각 1,000,000 이하이고, 키워드의 ?는 앞이나 뒤 한쪽에만 하나 이상 있어야 \
         합니다",
    en: "each list has at most 1,000,000 letters, and each query has ?s at just one of its ends",
};

fn solution(words: Vec<String>, queries: Vec<String>) -> Vec<usize> {
    let forwards = words.iter().map(|word| (word.len(), word.clone())).sorted().collect_vec();
    let backwards = words.iter().map(|word| (word.len(), reversed(word))).sorted().collect_vec();
    let count = |query: String| {
        if query.starts_with('?') {
            matches(&backwards, &reversed(&query))
        } else {
            matches(&forwards, &query)
        }
    };
    queries.into_iter().map(count).collect()
}

fn reversed(word: &str) -> String {
    word.chars().rev().collect()
}

fn matches(words: &[(usize, String)], query: &str) -> usize {
    let [least, greatest] = ["a", "z"].map(|letter| (query.len(), query.replace('?', letter)));
    words.partition_point(|word| *word <= greatest) - words.partition_point(|word| *word < least)
}

fn misses_all_wildcards(words: Vec<String>, queries: Vec<String>) -> Vec<usize> {
    let counts = solution(words, queries.clone()).into_iter().zip(queries);
    counts
        .map(|(count, query)| if query.trim_matches('?').is_empty() { 0 } else { count })
        .collect()
}

fn is_legal(words: Vec<String>, queries: Vec<String>) -> bool {
    let is_query = |query: &String| {
        let rests = [query.trim_start_matches('?'), query.trim_end_matches('?')];
        query.contains('?') && rests.iter().any(|rest| !rest.contains('?'))
    };
    words.concat().len().max(queries.concat().len()) <= 1_000_000 && queries.iter().all(is_query)
}

/// Words of nearly one length, and queries that mostly match some.
fn search(rng: &mut Rng, size: Size, longest: usize) -> Json {
    let letters =
        &['a', 'z', 'b', 'm', 'y'][..if size.is_largest() { 5 } else { 2 + rng.index(2) }];
    let word = |rng: &mut Rng| -> String {
        (0..longest - rng.index(2)).map(|_| rng.pick(letters)).collect()
    };
    let most = 100_000.min(1_000_000 / longest);
    let count = size.count(rng, 2, most);
    let mut words = Vec::new();
    while words.len() < 2 {
        words = (0..count).map(|_| word(rng)).unique().collect();
    }
    let mut queries = Vec::new();
    for _ in 0..size.count(rng, 2, most) {
        let mut query = if rng.chance(70) { rng.pick(&words) } else { word(rng) };
        let hidden = 1 + rng.index(query.len());
        let start = rng.pick(&[0, query.len() - hidden]);
        query.replace_range(start..start + hidden, &"?".repeat(hidden));
        queries.push(query);
    }
    json!([words, queries])
}

fn short_words(rng: &mut Rng, size: Size) -> Json {
    let longest = if size.is_largest() { 10 } else { 2 + rng.index(5) };
    search(rng, size, longest)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(words: Vec<String>, queries: Vec<String>) -> Option<Vec<usize>> {
        let fits = |word: &str, query: &str| {
            word.len() == query.len()
                && word.chars().zip(query.chars()).all(|(own, asked)| asked == '?' || asked == own)
        };
        Some(
            queries
                .iter()
                .map(|query| words.iter().filter(|word| fits(word, query)).count())
                .collect(),
        )
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
