//! LZW: grow the current word while the dictionary knows it, then emit it and learn the longer
//! one. O(n) lookups.

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"msg = text 1..1000 of "A-Z""#;

const SHORT_WORDS_ONLY: Mistake = Mistake::new(
    "short-words-only",
    "사전에서 일정 길이 이하의 단어만 찾아 가장 긴 단어를 놓치는",
    "look up only words of a few letters, and so miss the longest match",
);
const SINGLE_LETTER: Mistake = Mistake::new(
    "single-letter",
    "msg가 한 글자인 경우를 처리하지 않는",
    "mishandle a message of one letter",
);

pub fn listing() -> Listing {
    Listing::programmers(17684, "[3차] 압축", solution)
        .level(2)
        .input(INPUT)
        .example(r#""KAKAO""#, "[11,1,27,15]")
        .example(r#""TOBEORNOTTOBEORTOBEORNOT""#, "[20,15,2,5,15,18,14,15,20,27,29,31,36,30,32,34]")
        .example(r#""ABABABABABABABAB""#, "[1,2,27,29,28,31,30]")
        .shape("repeating", Scope::Aimed, repeating)
        .mistake(SHORT_WORDS_ONLY, |msg: String| compress(&msg, 2))
        .mistake(SHORT_WORDS_ONLY, |msg: String| compress(&msg, 3))
        .mistake(SHORT_WORDS_ONLY, |msg: String| compress(&msg, 4))
        .missed_case(SINGLE_LETTER, |msg: String| msg.len() == 1)
}

fn solution(msg: String) -> Vec<usize> {
    let mut dictionary: HashMap<String, usize> = ('A'..='Z').map(String::from).zip(1..).collect();
    let (mut codes, mut word) = (Vec::new(), String::new());
    for letter in msg.chars() {
        let longer = format!("{word}{letter}");
        if dictionary.contains_key(&longer) {
            word = longer;
        } else {
            codes.push(dictionary[&word]);
            dictionary.insert(longer, dictionary.len() + 1);
            word = letter.to_string();
        }
    }
    codes.push(dictionary[&word]);
    codes
}

/// Searches the whole dictionary for the longest match of at most `longest` letters.
fn compress(mut rest: &str, longest: usize) -> Vec<usize> {
    let mut words: Vec<String> = ('A'..='Z').map(String::from).collect();
    let mut codes = Vec::new();
    while !rest.is_empty() {
        let fits = |&at: &usize| words[at].len() <= longest && rest.starts_with(&words[at]);
        let best = (0..words.len()).filter(fits).max_by_key(|&at| words[at].len()).unwrap();
        let length = words[best].len();
        codes.push(best + 1);
        words.extend(rest.get(..=length).map(String::from));
        rest = &rest[length..];
    }
    codes
}

/// One short word over and over, which makes the dictionary's words long.
fn repeating(rng: &mut Rng, _: Size) -> Json {
    let word: String =
        (0..rng.roll(1..=3)).map(|_| char::from(b'A' + rng.index(26) as u8)).collect();
    json!([word.repeat(1 + rng.index(30))])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(msg: String) -> Option<Vec<usize>> {
        Some(super::compress(&msg, msg.len()))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
