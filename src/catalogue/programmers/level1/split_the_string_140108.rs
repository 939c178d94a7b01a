//! Read on until the first letter's lead over the others is zero, and cut there. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const REST_NOT_COUNTED: Mistake = Mistake::new(
    "rest-not-counted",
    "두 횟수가 다른 채로 끝난 마지막 부분을 세지 않는",
    "leave out a last piece whose two counts differ",
);
const LONG_REST_NOT_COUNTED: Mistake = Mistake::new(
    "long-rest-not-counted",
    "두 횟수가 다른 채로 끝난 마지막 부분을 한 글자일 때만 세는",
    "count an unfinished last piece only if it is a single letter",
);
const FIRST_LETTER_KEPT: Mistake = Mistake::new(
    "first-letter-kept",
    "문자열을 분리한 뒤에도 x를 새로 정하지 않는",
    "keep the same x after cutting a piece off",
);

pub fn listing() -> Listing {
    Listing::programmers(140108, "문자열 나누기", solution)
        .level(1)
        .input(r#"s = text 1..10000 of "a-z""#)
        .example(r#""banana""#, "3")
        .example(r#""abracadabra""#, "6")
        .example(r#""aaabbaccccabba""#, "3")
        .shape("few-letters", Scope::Random, few_letters)
        .mistake(REST_NOT_COUNTED, |s: String| cut(&s).0)
        .mistake(LONG_REST_NOT_COUNTED, counts_only_a_short_rest)
        .mistake(FIRST_LETTER_KEPT, keeps_the_first_letter)
}

fn solution(s: String) -> usize {
    let (pieces, left_over) = cut(&s);
    pieces + usize::from(left_over > 0)
}

/// The number of balanced pieces, and of letters left over.
fn cut(s: &str) -> (usize, usize) {
    let letters = s.as_bytes();
    let (mut pieces, mut start, mut lead) = (0, 0, 0);
    for (i, &letter) in letters.iter().enumerate() {
        lead += if letter == letters[start] { 1 } else { -1 };
        if lead == 0 {
            pieces += 1;
            start = i + 1;
        }
    }
    (pieces, letters.len() - start)
}

fn counts_only_a_short_rest(s: String) -> usize {
    let (pieces, left_over) = cut(&s);
    pieces + usize::from(left_over == 1)
}

fn keeps_the_first_letter(s: String) -> usize {
    let (mut pieces, mut lead) = (0, 0);
    for letter in s.chars() {
        pieces += usize::from(lead == 0);
        lead += if s.starts_with(letter) { 1 } else { -1 };
    }
    pieces
}

fn few_letters(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 10000);
    json!([(0..count).map(|_| rng.pick(&['a', 'a', 'b', 'b', 'z'])).join("")])
}
