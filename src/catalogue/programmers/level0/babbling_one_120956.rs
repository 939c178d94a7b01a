//! Take sounds off the front of a word until none fits. O(letters).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = r#"babbling = list 1..100 of text 1..15 of "a-z""#;
const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

const PROMISE: Promise = Promise {
    ko: "한 문자열에 같은 발음이 두 번 나올 수 없습니다.",
    en: "No sound may come twice in one string.",
};

const JOINS_LEFTOVERS: Mistake = Mistake::new(
    "joins-leftovers",
    "발음 하나를 지운 뒤 그 앞뒤 글자가 붙어서 생긴 발음도 인정하는",
    "accept a sound that forms only when another is erased from its middle",
);

pub fn listing() -> Listing {
    Listing::programmers(120956, "옹알이 (1)", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["aya","yee","u","maa","wyeoo"]"#, "1")
        .example(r#"["ayaye","uuuma","ye","yemawoo","ayaa"]"#, "3")
        .other_names(&["옹알이"])
        .validator(is_legal, PROMISE)
        .shape("nearly-sayable", Scope::Aimed, nearly_sayable)
        .shape("many-nearly-sayable", Scope::Random, nearly_sayable)
        .mistake(JOINS_LEFTOVERS, erases_sounds)
}

fn solution(babbling: Vec<String>) -> usize {
    babbling.iter().filter(|word| can_say(word)).count()
}

fn can_say(word: &str) -> bool {
    word.is_empty() || SOUNDS.iter().any(|sound| word.strip_prefix(sound).is_some_and(can_say))
}

fn is_legal(babbling: Vec<String>) -> bool {
    let has_once = |word: &str, sound: &str| word.find(sound) == word.rfind(sound);
    babbling.iter().all(|word| SOUNDS.iter().all(|sound| has_once(word, sound)))
}

fn erases_sounds(babbling: Vec<String>) -> usize {
    let rest = |word: String| SOUNDS.iter().fold(word, |rest, sound| rest.replace(sound, ""));
    babbling.into_iter().map(rest).filter(String::is_empty).count()
}

/// Words of sounds, some with a stray piece, or with one sound inside another.
fn nearly_sayable(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 100);
    let mut babbling = Vec::new();
    while babbling.len() < count {
        let mut sounds = SOUNDS;
        rng.shuffle(&mut sounds);
        let mut word = sounds[..=rng.index(4)].concat();
        if rng.chance(50) {
            let piece = rng.pick(&["a", "e", "o", "u", "wo", "ya", "aya", "ye", "woo", "ma"]);
            word.insert_str(rng.index(word.len() + 1), piece);
        }
        if is_legal(vec![word.clone()]) {
            babbling.push(word);
        }
    }
    json!([babbling])
}
