//! A word fits if its letters, sorted, are those of spell. O(words × length log length).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = r#"
    spell = distinct list 2..10 of text 1 of "a-z"
    dic = distinct list 1..10 of text 1..10 of "a-z"
"#;
const PROMISE: Promise = Promise {
    ko: "spell로 만들 수 있는 단어는 dic에 많아야 하나입니다.",
    en: "At most one word of dic may be made of spell.",
};

const ALLOWS_REPEATS: Mistake = Mistake::new(
    "allows-repeats",
    "spell의 알파벳을 두 번 이상 쓴 단어도 인정하는",
    "accept a word that uses a letter of spell more than once",
);

pub fn listing() -> Listing {
    Listing::programmers(120869, "외계어 사전", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["p","o","s"], ["sod","eocd","qixm","adio","soo"]"#, "2")
        .example(r#"["z","d","x"], ["def","dww","dzx","loveaw"]"#, "1")
        .example(r#"["s","o","m","d"], ["moos","dzx","smm","sunmmo","som"]"#, "2")
        .validator(|spell: Vec<String>, dic: Vec<String>| fitting(&spell, &dic) <= 1, PROMISE)
        // The page does not say whether a word may have letters that are not in spell.
        .avoids(has_other_letters_too)
        .shape("near-misses", Scope::Aimed, near_misses)
        .shape("random-near-misses", Scope::Random, near_misses)
        .mistake(ALLOWS_REPEATS.judge_accepts(), allows_repeats)
}

fn solution(spell: Vec<String>, dic: Vec<String>) -> u8 {
    if fitting(&spell, &dic) > 0 { 1 } else { 2 }
}

fn fitting(spell: &[String], dic: &[String]) -> usize {
    dic.iter().filter(|word| word.len() == spell.len() && has_each_once(word, spell)).count()
}

fn has_each_once(word: &str, spell: &[String]) -> bool {
    spell.iter().all(|letter| word.matches(letter).count() == 1)
}

fn has_other_letters_too(spell: Vec<String>, dic: Vec<String>) -> bool {
    dic.iter().any(|word| word.len() > spell.len() && has_each_once(word, &spell))
}

fn allows_repeats(spell: Vec<String>, dic: Vec<String>) -> u8 {
    if dic.iter().any(|word| spell.iter().all(|letter| word.contains(letter))) { 1 } else { 2 }
}

/// Words that are spell in another order, or would be but for one letter.
fn near_misses(rng: &mut Rng, size: Size) -> Json {
    let mut spell: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut spell);
    spell.truncate(size.count(rng, 2, 10));
    let mut dic = Vec::new();
    for _ in 0..size.count(rng, 1, 4) {
        let mut word = spell.clone();
        rng.shuffle(&mut word);
        match rng.index(5) {
            0 => _ = word.pop(),
            1 => word[0] = word[1],
            2 => word[0] = 'e',
            3 => word.insert(0, rng.pick(&spell)),
            _ => (),
        }
        dic.push(word.iter().take(10).collect::<String>());
    }
    json!([spell, dic.iter().unique().collect_vec()])
}
