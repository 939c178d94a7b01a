//! In sorted order, a word shares its longest prefix with a neighbour. O(L log N).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Scope, Size};

const INPUT: &str = r#"words = distinct list 2..100000 of text 1..999999 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(17685, "[3차] 자동완성", solution)
        .level(4)
        .input(INPUT)
        .example(r#"["go","gone","guild"]"#, "7")
        .example(r#"["abc","def","ghi","jklm"]"#, "4")
        .example(r#"["word","war","warrior","world"]"#, "15")
        .validator(|words: Vec<String>| words.concat().len() <= 1_000_000, PROMISE)
        .generator(|rng, size| related_words(rng, size, 10))
        .shape("long-words", Scope::Large, |rng, size| related_words(rng, size, 500))
}

const PROMISE: Promise = Promise {
    ko: "단어 길이의 합은 1,000,000 이하입니다",
    en: "the words have at most 1,000,000 letters in all",
};

fn solution(mut words: Vec<String>) -> usize {
    words.sort_unstable();
    let mut typed = vec![1; words.len()];
    for i in 1..words.len() {
        let shared = words[i - 1]
            .bytes()
            .zip(words[i].bytes())
            .take_while(|(one, other)| one == other)
            .count();
        typed[i - 1] = typed[i - 1].max(shared + 1).min(words[i - 1].len());
        typed[i] = shared + 1;
    }
    typed.iter().sum()
}

/// Each word starts with a piece of an earlier one.
fn related_words(rng: &mut Rng, size: Size, longest: usize) -> Json {
    let mut words = vec!["a".to_owned(), rng.pick(&["ab", "b", "zz"]).to_owned()];
    for _ in 2..size.count(rng, 2, 100_000.min(1_000_000 / longest)) {
        let mut word = rng.pick(&words);
        word.truncate(rng.index(longest));
        let length = word.len() + 1 + rng.index(longest - word.len());
        while word.len() < length {
            word.push(rng.pick(&['a', 'b', 'g', 'o', 'z']));
        }
        words.push(word);
    }
    rng.shuffle(&mut words);
    json!([words.into_iter().unique().collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(words: Vec<String>) -> Option<usize> {
        let is_enough =
            |prefix: &str| words.iter().filter(|word| word.starts_with(prefix)).count() == 1;
        let typed = |word: &String| {
            (1..word.len()).find(|&length| is_enough(&word[..length])).unwrap_or(word.len())
        };
        Some(words.iter().map(typed).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
