//! Try every unit, and measure the runs of equal pieces. O(n²).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const ONE_LETTER: Mistake = Mistake::new(
    "one-letter",
    "길이가 1인 문자열을 처리하지 못하는",
    "fail on a string of one letter",
);
const COUNT_IS_ONE_DIGIT: Mistake = Mistake::new(
    "count-is-one-digit",
    "반복 횟수가 10 이상이어도 한 글자로 세는",
    "take a count of repeats to be one digit long, even if it is 10 or more",
);

pub fn listing() -> Listing {
    Listing::programmers(60057, "문자열 압축", solution)
        .level(2)
        .input(r#"s = text 1..1000 of "a-z""#)
        .example(r#""aabbaccc""#, "7")
        .example(r#""ababcdcdababcdcd""#, "9")
        .example(r#""abcabcdede""#, "8")
        .example(r#""abcabcabcabcdededededede""#, "14")
        .example(r#""xababcdcdababcdcd""#, "17")
        .shape("repeats", Scope::Aimed, repeats)
        .shape("long-repeats", Scope::Random, repeats)
        .missed_case(ONE_LETTER, |s: String| s.len() == 1)
        .mistake(COUNT_IS_ONE_DIGIT, |s: String| shortest(&s, |_| 1))
}

fn solution(s: String) -> usize {
    shortest(&s, |count| count.ilog10() as usize + 1)
}

fn shortest(s: &str, digits: fn(usize) -> usize) -> usize {
    let mut shortest = s.len();
    for unit in 1..=s.len() / 2 {
        let mut length = 0;
        for (count, piece) in s.as_bytes().chunks(unit).dedup_with_count() {
            length += piece.len() + if count > 1 { digits(count) } else { 0 };
        }
        shortest = shortest.min(length);
    }
    shortest
}

/// Runs of pieces, most of them of one length, and some repeated about 10 or 100 times.
fn repeats(rng: &mut Rng, size: Size) -> Json {
    let (unit, mut s) = (rng.magnitude(6), String::new());
    for _ in 0..size.count(rng, 1, 5) {
        let length = if rng.chance(80) { unit } else { rng.magnitude(6) };
        let piece: String = (0..length).map(|_| rng.pick(&['a', 'b', 'c'])).collect();
        s += &piece.repeat(rng.pick(&[1, 1, 2, 2, 3, 4, 9, 10, 11, 99, 100]));
    }
    s.truncate(1000);
    json!([s])
}
