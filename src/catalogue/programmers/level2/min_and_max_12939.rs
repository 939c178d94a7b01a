//! Read the words as numbers, and keep the least and the greatest. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::SORTS_AS_TEXT;
use crate::catalogue::tools::number;

const INPUT: &str = r#"s = "{list 2..100000 of -2147483648..2147483647 by " "}""#;
// The page bounds neither the numbers nor their count, so both stay modest. One space parts them.
const GENERATED: &str = r#"s = "{list 2..100 of -99999..99999 by " "}""#;

const ONE_DIGIT: Mistake = Mistake::new(
    "one-digit",
    "두 자리 이상의 수를 하나의 수로 읽지 못하는",
    "misread a number of more than one digit",
);
const NARROW_START: Mistake = Mistake::new(
    "narrow-start",
    "최솟값이나 최댓값을 입력에 없는 값에서 시작해 그 값을 그대로 반환하는",
    "return the value that its minimum or maximum started at, which is not in the input",
)
.judge_accepts();

pub fn listing() -> Listing {
    Listing::programmers(12939, "최댓값과 최솟값", solution)
        .level(2)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""1 2 3 4""#, r#""1 4""#)
        .example(r#""-1 -2 -3 -4""#, r#""-4 -1""#)
        .example(r#""-1 -1""#, r#""-1 -1""#)
        .mistake(SORTS_AS_TEXT, compares_as_text)
        .mistake(ONE_DIGIT, reads_the_first_digit)
        .mistake(ONE_DIGIT, reads_each_digit)
        .mistake(NARROW_START, |s: String| extremes(&s, 0, 0))
        .mistake(NARROW_START, |s: String| extremes(&s, 9999, -9999))
        .mistake(NARROW_START, |s: String| extremes(&s, 10_000, -10_000))
}

fn solution(s: String) -> String {
    extremes(&s, i64::MAX, i64::MIN)
}

fn extremes(s: &str, mut least: i64, mut greatest: i64) -> String {
    for value in s.split(' ').map(number) {
        least = least.min(value);
        greatest = greatest.max(value);
    }
    format!("{least} {greatest}")
}

fn compares_as_text(s: String) -> String {
    let words: Vec<&str> = s.split(' ').sorted().collect();
    format!("{} {}", words[0], words[words.len() - 1])
}

fn reads_the_first_digit(s: String) -> String {
    solution(s.split(' ').map(|word| &word[..1 + usize::from(word.starts_with('-'))]).join(" "))
}

fn reads_each_digit(s: String) -> String {
    solution(s.replace(' ', "").split_inclusive(|letter| letter != '-').join(" "))
}
