//! Each letter costs its earliest place on any key. O(letters).

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    keymap = list 1..100 of text 1..100 of "A-Z"
    targets = list 1..100 of text 1..100 of "A-Z"
"#;

const SKIPS_MISSING_LETTERS: Mistake = Mistake::new(
    "skips-missing-letters",
    "자판에 없는 문자가 있는 문자열에도 -1 대신 다른 문자를 누른 횟수를 더해서 답하는",
    "add up the presses of other letters, and not give -1, for a string with a letter that no key \
     has",
);
const GIVES_UP_ON_ALL: Mistake = Mistake::new(
    "gives-up-on-all",
    "작성할 수 없는 문자열이 하나라도 있으면 전체 답으로 [-1]을 반환하는",
    "return just [-1] as soon as any one string cannot be typed",
);
const FIRST_KEY_WINS: Mistake = Mistake::new(
    "first-key-wins",
    "같은 문자가 여러 키에 있을 때 가장 먼저 찾은 키만 쓰는",
    "use the first key that has a letter, though another may have it too",
);

pub fn listing() -> Listing {
    Listing::programmers(160586, "대충 만든 자판", solution)
        .level(1)
        .input(INPUT)
        .example(r#"["ABACD","BCEFD"], ["ABCD","AABB"]"#, "[9,4]")
        .example(r#"["AA"], ["B"]"#, "[-1]")
        .example(r#"["AGZ","BSSS"], ["ASA","BGZ"]"#, "[4,6]")
        .shape("few-letters", Scope::Aimed, few_letters)
        .shape("last-of-a-long-key", Scope::Aimed, last_of_a_long_key)
        .mistake(SKIPS_MISSING_LETTERS, skips_missing_letters)
        .mistake(SKIPS_MISSING_LETTERS, adds_minus_one)
        .mistake(GIVES_UP_ON_ALL, gives_up_on_all)
        .mistake(FIRST_KEY_WINS, first_key_wins)
}

fn solution(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    let presses = fewest_presses(&keymap);
    targets.iter().map(|target| total(target, &presses)).collect()
}

fn fewest_presses(keymap: &[String]) -> HashMap<char, i64> {
    let mut presses = HashMap::new();
    for key in keymap {
        for (place, letter) in (1..).zip(key.chars()) {
            let fewest = presses.entry(letter).or_insert(place);
            *fewest = place.min(*fewest);
        }
    }
    presses
}

fn total(target: &str, presses: &HashMap<char, i64>) -> i64 {
    target.chars().map(|letter| presses.get(&letter)).sum::<Option<i64>>().unwrap_or(-1)
}

fn skips_missing_letters(keymap: Vec<String>, mut targets: Vec<String>) -> Vec<i64> {
    let presses = fewest_presses(&keymap);
    for target in &mut targets {
        target.retain(|letter| presses.contains_key(&letter));
    }
    targets
        .iter()
        .map(|target| if target.is_empty() { -1 } else { total(target, &presses) })
        .collect()
}

fn adds_minus_one(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    let mut presses: HashMap<_, _> = ('A'..='Z').map(|letter| (letter, -1)).collect();
    presses.extend(fewest_presses(&keymap));
    targets.iter().map(|target| total(target, &presses)).collect()
}

fn gives_up_on_all(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    let totals = solution(keymap, targets);
    if totals.contains(&-1) { vec![-1] } else { totals }
}

fn first_key_wins(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    let presses = keymap.chunks(1).rev().flat_map(fewest_presses).collect();
    targets.iter().map(|target| total(target, &presses)).collect()
}

fn few_letters(rng: &mut Rng, size: Size) -> Json {
    let letters: Vec<_> = ('A'..='Z').take(2 + rng.index(5)).collect();
    let mut words = || -> Vec<String> {
        let count = size.count(rng, 1, 4);
        (0..count).map(|_| (0..rng.roll(1..=5)).map(|_| rng.pick(&letters)).collect()).collect()
    };
    json!([words(), words()])
}

/// A letter may take 100 presses, which some programs use to mean that no key has it.
fn last_of_a_long_key(rng: &mut Rng, size: Size) -> Json {
    let key = "A".repeat(rng.pick(&[98, 99])) + "B";
    let target: String = (0..size.count(rng, 1, 100)).map(|_| rng.pick(&['A', 'B'])).collect();
    json!([[key], [target]])
}
