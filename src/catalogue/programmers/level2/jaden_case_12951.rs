//! A letter is a capital if it comes first or follows a space, and small otherwise. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"s = text 1..200 of "a-zA-Z0-9 ""#;

const PROMISE: Promise = Promise {
    ko: "숫자는 단어 맨 앞에만 오며 그 뒤에 알파벳이 이어져야 합니다.",
    en: "A digit may only start a word, with a letter after it.",
};

const SPACES_MERGED: Mistake = Mistake::new(
    "spaces-merged",
    "연속된 공백이나 양 끝의 공백을 그대로 두지 않고 줄이는",
    "drop spaces that are repeated or at either end",
);
const END_SPACES_LOST: Mistake = Mistake::new(
    "end-spaces-lost",
    "문자열 끝에 있는 공백을 잃어버리는",
    "lose spaces at the end of the string",
);
const CAPITAL_AFTER_DIGIT: Mistake = Mistake::new(
    "capital-after-digit",
    "숫자 바로 뒤의 알파벳을 대문자로 바꾸는",
    "make a capital of the letter after a digit",
);
const EMPTY_WORD: Mistake = Mistake::new(
    "empty-word",
    "공백이 연속되거나 맨 앞이나 맨 뒤에 있는 경우를 처리하지 못하는",
    "fail when spaces are repeated or at either end",
);
const SMALL_AFTER_SPACES: Mistake = Mistake::new(
    "small-after-spaces",
    "연속된 공백 뒤에 오는 단어의 첫 글자를 대문자로 바꾸지 못하는",
    "miss the capital of a word that follows repeated spaces",
);
const CAPITALS_KEPT: Mistake = Mistake::new(
    "capitals-kept",
    "단어의 첫 글자가 아닌 대문자를 소문자로 바꾸지 않는",
    "leave capitals inside a word as they are",
);

pub fn listing() -> Listing {
    Listing::programmers(12951, "JadenCase 문자열 만들기", solution)
        .level(2)
        .input(INPUT)
        .example(r#""3people unFollowed me""#, r#""3people Unfollowed Me""#)
        .example(r#""for the last week""#, r#""For The Last Week""#)
        .validator(is_legal, PROMISE)
        .generator(sentence)
        // The page does not say whether there can be no word at all.
        .avoids(|s: String| s.trim().is_empty())
        .mistake(SPACES_MERGED, |s: String| solution(s).split_whitespace().join(" "))
        .mistake(END_SPACES_LOST, |s: String| solution(s).trim_end().to_owned())
        .mistake(SPACES_MERGED, |s: String| solution(s).trim().to_owned())
        .mistake(CAPITAL_AFTER_DIGIT, |s: String| with_capitals(&s, |sign| !sign.is_alphabetic()))
        .missed_case(EMPTY_WORD, |s: String| s.split(' ').any(str::is_empty))
        .mistake(SMALL_AFTER_SPACES, |s: String| after_spaces(&s, |spaces| spaces == 1))
        .mistake(SMALL_AFTER_SPACES, |s: String| after_spaces(&s, |spaces| spaces % 2 == 1))
        .mistake(CAPITALS_KEPT, keeps_capitals)
}

fn solution(s: String) -> String {
    with_capitals(&s, |sign| sign == ' ')
}

fn with_capitals(s: &str, parts_words: fn(char) -> bool) -> String {
    let (mut result, mut is_first) = (String::new(), true);
    for sign in s.chars() {
        result.push(if is_first { sign.to_ascii_uppercase() } else { sign.to_ascii_lowercase() });
        is_first = parts_words(sign);
    }
    result
}

fn is_legal(s: String) -> bool {
    let is_word = |word: &str| {
        let letters = word.strip_prefix(|sign: char| sign.is_ascii_digit()).unwrap_or(word);
        !letters.is_empty() && letters.bytes().all(|sign| sign.is_ascii_alphabetic())
    };
    s.split_whitespace().all(is_word)
}

fn sentence(rng: &mut Rng, size: Size) -> Json {
    let (length, space_percent) = (size.count(rng, 1, 200), rng.pick(&[10, 30, 60]));
    // One place is kept for a letter, so that there is a word.
    let sure_letter = rng.index(length);
    let mut s = String::new();
    for at in 0..length {
        let is_free = at != sure_letter && !s.ends_with(|sign: char| sign.is_ascii_digit());
        let is_first = s.is_empty() || s.ends_with(' ');
        let (least, count) = if is_free && rng.chance(space_percent) {
            (b' ', 1)
        } else if is_free && is_first && at + 1 < length && rng.chance(25) {
            (b'0', 10)
        } else {
            (rng.pick(b"aA"), 26)
        };
        s.push(char::from(least + rng.index(count) as u8));
    }
    json!([s])
}

/// Whether a letter is a capital rests on the number of spaces just before it.
fn after_spaces(s: &str, is_capital: fn(usize) -> bool) -> String {
    let (mut result, mut spaces) = (String::new(), 0);
    for sign in s.to_ascii_lowercase().chars() {
        let is_first = result.is_empty() || is_capital(spaces);
        result.push(if is_first { sign.to_ascii_uppercase() } else { sign });
        spaces = if sign == ' ' { spaces + 1 } else { 0 };
    }
    result
}

fn keeps_capitals(s: String) -> String {
    let right = solution(s.clone());
    let signs = s.chars().zip(right.chars());
    signs.map(|(given, right)| if given.is_uppercase() { given } else { right }).collect()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn capitalised(word: &str) -> String {
        let (first, rest) = word.split_at(word.len().min(1));
        first.to_uppercase() + &rest.to_lowercase()
    }

    fn word_by_word(s: String) -> Option<String> {
        Some(s.split(' ').map(capitalised).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(word_by_word);
    }
}
