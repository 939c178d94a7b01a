//! Breadth-first search, where two words are neighbours if one letter differs. O(n² · length).

use std::collections::VecDeque;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::steps_from;

const INPUT: &str = r#"
    let letters = 3..10
    begin = text letters of "a-z"
    target = text letters of "a-z"
    words = distinct list 3..50 of text letters of "a-z"
    where begin != target
"#;

const LIST_ORDER: Mistake = Mistake::new(
    "list-order",
    "words에 적힌 순서대로 바꿀 수 있는 단어를 따라가기만 하는",
    "only follow the words in the order in which they are listed",
);
const LAST_WORD: Mistake = Mistake::new(
    "last-word",
    "target이 아니라 words의 마지막 단어까지의 단계를 세는",
    "count the steps to the last of the words, and not to the target",
);
const IGNORES_PLACES: Mistake = Mistake::new(
    "ignores-places",
    "두 단어를 비교할 때 글자의 위치를 따지지 않는",
    "compare two words with no regard to where each letter stands",
);
const UNREACHABLE_TARGET: Mistake = Mistake::new(
    "unreachable-target",
    "target이 words에 있지만 변환할 수는 없는 경우를 처리하지 못하는",
    "miss the case in which the target is listed but cannot be reached",
);
const THREE_LETTERS: Mistake = Mistake::new(
    "three-letters",
    "단어의 길이가 항상 3이라고 보는",
    "assume that every word has three letters",
);
const COUNTS_WORDS_SEEN: Mistake = Mistake::new(
    "counts-words-seen",
    "변환 단계의 수가 아니라 탐색하면서 살펴본 단어의 수를 세는",
    "count the words that its search looks at, and not the steps of one chain",
);

pub fn listing() -> Listing {
    Listing::programmers(43163, "단어 변환", solution)
        .level(3)
        .input(INPUT)
        .example(r#""hit", "cog", ["hot","dot","dog","lot","log","cog"]"#, "4")
        .example(r#""hit", "cog", ["hot","dot","dog","lot","log"]"#, "0")
        .shape("short-ladder", Scope::Aimed, ladder)
        .shape("ladder", Scope::Random, ladder)
        .shape("largest-ladder", Scope::Large, ladder)
        .judge_is_lenient()
        .mistake(LIST_ORDER, walks_the_list_in_order)
        .mistake(LAST_WORD, goes_to_the_last_word)
        // This form has no answer when the last word is out of reach.
        .mistake(LAST_WORD, |begin: String, target: String, words: Vec<String>| {
            let is_listed = words.contains(&target);
            let steps = goes_to_the_last_word(begin, target, words);
            (steps > 0 || !is_listed).then_some(steps)
        })
        .mistake(IGNORES_PLACES, |begin: String, target: String, words: Vec<String>| {
            fewest_steps(&begin, &target, &words, |one, other| {
                one.chars().filter(|&letter| !other.contains(letter)).count() == 1
            })
        })
        .mistake(IGNORES_PLACES, |begin: String, target: String, words: Vec<String>| {
            fewest_steps(&begin, &target, &words, |one, other| {
                one.chars().filter(|&letter| !other.contains(letter)).unique().count() == 1
            })
        })
        .missed_case(
            UNREACHABLE_TARGET.judge_accepts(),
            |begin, target: String, words: Vec<String>| {
                words.contains(&target) && solution(begin, target, words) == 0
            },
        )
        .mistake(THREE_LETTERS, |begin: String, target: String, words: Vec<String>| {
            fewest_steps(&begin, &target, &words, |one, other| {
                one.bytes().zip(other.bytes()).filter(|(letter, other)| letter == other).count()
                    == 2
            })
        })
        .mistake(THREE_LETTERS, |begin: String, target: String, words: Vec<String>| {
            fewest_steps(&begin, &target, &words, |one, other| {
                are_neighbours(&one[..3], &other[..3])
            })
        })
        .mistake(COUNTS_WORDS_SEEN, |begin, target, words| {
            words_seen(begin, target, words, VecDeque::pop_front)
        })
        .mistake(COUNTS_WORDS_SEEN, |begin, target, words| {
            words_seen(begin, target, words, VecDeque::pop_back)
        })
}

fn solution(begin: String, target: String, words: Vec<String>) -> usize {
    fewest_steps(&begin, &target, &words, are_neighbours)
}

fn fewest_steps(
    begin: &str,
    target: &str,
    words: &[String],
    can_change: fn(&str, &str) -> bool,
) -> usize {
    let steps = steps_from(begin, |&word| {
        words.iter().map(String::as_str).filter(move |next| can_change(word, next))
    });
    steps.get(target).map_or(0, |&steps| steps as usize)
}

fn are_neighbours(one: &str, other: &str) -> bool {
    one.bytes().zip(other.bytes()).filter(|(letter, other)| letter != other).count() == 1
}

/// Each word is an earlier one with a letter changed, but for a few gaps.
fn ladder(rng: &mut Rng, size: Size) -> Json {
    let (count, length) = (size.count(rng, 3, 50), size.count(rng, 3, 10));
    let letters = rng.pick(&[4, 4, 6, 26]);
    let letter = |rng: &mut Rng| char::from(b'a' + rng.index(letters) as u8).to_string();
    let mut words: Vec<String> = vec![(0..length).map(|_| letter(rng)).collect()];
    while words.len() < count + 2 {
        let mut word =
            if rng.chance(80) { words[words.len() - 1].clone() } else { rng.pick(&words) };
        for _ in 0..if rng.chance(4) { 2 } else { 1 } {
            let at = rng.index(length);
            word.replace_range(at..=at, &letter(rng));
        }
        if !words.contains(&word) {
            words.push(word);
        }
    }
    // Now and then the first word is listed too, or the target is not.
    let (begin, target) = (words[0].clone(), words[count + usize::from(rng.chance(15))].clone());
    if rng.chance(10) {
        words[1 + rng.index(count - 1)] = begin.clone();
    }
    let listed = &mut words[1..=count];
    rng.shuffle(listed);
    json!([begin, target, listed])
}

fn walks_the_list_in_order(mut word: String, target: String, words: Vec<String>) -> usize {
    let mut steps = 0;
    for next in &words {
        if words.contains(&target) && are_neighbours(&word, &target) {
            return steps + 1;
        }
        if are_neighbours(&word, next) {
            (word, steps) = (next.clone(), steps + 1);
        }
    }
    0
}

fn goes_to_the_last_word(begin: String, target: String, words: Vec<String>) -> usize {
    if !words.contains(&target) {
        return 0;
    }
    fewest_steps(&begin, &words[words.len() - 1], &words, are_neighbours)
}

fn words_seen(
    begin: String,
    target: String,
    mut words: Vec<String>,
    take: fn(&mut VecDeque<String>) -> Option<String>,
) -> usize {
    let (mut waiting, mut seen) = (VecDeque::from([begin]), 0);
    while let Some(word) = take(&mut waiting) {
        if word == target {
            return seen;
        }
        seen += 1;
        waiting.extend(words.extract_if(.., |next| are_neighbours(&word, next)));
    }
    0
}

#[cfg(test)]
mod tests {
    use super::are_neighbours;
    use crate::catalogue::proof::Proof;

    /// Tries each chain that uses no word twice.
    fn shortest(word: &str, target: &str, unused: &[String]) -> Option<usize> {
        if word == target {
            return Some(0);
        }
        let through = |at: usize| {
            Some(1 + shortest(&unused[at], target, &[&unused[..at], &unused[at + 1..]].concat())?)
        };
        (0..unused.len()).filter(|&at| are_neighbours(word, &unused[at])).filter_map(through).min()
    }

    fn brute_force(begin: String, target: String, words: Vec<String>) -> Option<usize> {
        (words.len() <= 8).then(|| shortest(&begin, &target, &words).unwrap_or(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
