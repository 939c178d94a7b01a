//! Compare how often each letter comes. O(n).

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    before = text 1..999 of "a-z"
    after = text len(before) of "a-z"
"#;

const ONLY_REVERSES: Mistake = Mistake::new(
    "only-reverses",
    "순서를 바꾸는 방법으로 뒤집기만 확인하는",
    "try only reversing, of all the ways to reorder the letters",
);
const IGNORES_COUNTS: Mistake = Mistake::new(
    "ignores-counts",
    "글자의 종류만 비교하고 개수는 비교하지 않는",
    "compare which letters there are, and not how many of each",
);
const ADDS_LETTER_CODES: Mistake = Mistake::new(
    "adds-letter-codes",
    "글자 코드의 합만 같으면 만들 수 있다고 보는",
    "take equal sums of the letters' codes to be enough",
);
const LARGE_COUNTS_DIFFER: Mistake = Mistake::new(
    "large-counts-differ",
    "같은 글자가 128번 이상 나오면 개수가 같아도 다르다고 보는",
    "take equal counts of a letter to differ once they reach 128",
);

pub fn listing() -> Listing {
    Listing::programmers(120886, "A로 B 만들기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""olleh", "hello""#, "1")
        .example(r#""allpe", "apple""#, "0")
        .shape("shuffled", Scope::Aimed, shuffled)
        .shape("largest-shuffled", Scope::Large, shuffled)
        .mistake(ONLY_REVERSES, |before: String, after: String| {
            u8::from(before.chars().rev().eq(after.chars()))
        })
        .mistake(IGNORES_COUNTS, |before: String, after: String| {
            u8::from(letters(&before) == letters(&after))
        })
        .mistake(ADDS_LETTER_CODES, |before: String, after: String| {
            u8::from(
                before.chars().map(u32::from).sum::<u32>()
                    == after.chars().map(u32::from).sum::<u32>(),
            )
        })
        .shape("long-shuffled", Scope::Random, shuffled)
        .shape("one-letter-often", Scope::Aimed, |rng, _| {
            let run = "a".repeat(120 + rng.index(80));
            json!([format!("{run}b"), format!("b{run}")])
        })
        // Java's == on two Integer objects.
        .mistake(LARGE_COUNTS_DIFFER.judge_accepts(), |before: String, after: String| {
            if before.chars().counts().values().any(|&count| count >= 128) {
                0
            } else {
                solution(before, after)
            }
        })
        .mistake(IGNORES_COUNTS, |before: String, after: String| {
            u8::from(letters(&before).is_subset(&letters(&after)))
        })
        .mistake(IGNORES_COUNTS, |before: String, after: String| {
            u8::from(letters(&after).is_subset(&letters(&before)))
        })
}

fn solution(before: String, after: String) -> u8 {
    (before.chars().counts() == after.chars().counts()).into()
}

fn letters(word: &str) -> HashSet<char> {
    word.chars().collect()
}

/// Half of the time, one letter is then changed.
fn shuffled(rng: &mut Rng, size: Size) -> Json {
    let mut word: Vec<_> =
        (0..size.count(rng, 1, 999)).map(|_| rng.pick(&['a', 'b', 'c', 'z'])).collect();
    let before = String::from_iter(&word);
    if rng.chance(50) {
        word[0] = rng.pick(&['a', 'b', 'd']);
    }
    rng.shuffle(&mut word);
    json!([before, String::from_iter(word)])
}
