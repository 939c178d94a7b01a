//! The four sounds start with different letters, so a word splits in one way at most. O(letters).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

const JOINS_THE_REMAINS: Mistake = Mistake::new(
    "joins-the-remains",
    "발음을 지운 자리의 앞뒤 글자가 붙어서 생긴 발음도 인정하는",
    "accept a sound that appears only when the letters around a removed sound close up",
);
const ALLOWS_REPEATS: Mistake = Mistake::new(
    "allows-repeats",
    "같은 발음이 연속되는 단어도 세는",
    "count a word that has the same sound twice in a row",
);
const EACH_SOUND_ONCE: Mistake = Mistake::new(
    "each-sound-once",
    "같은 발음이 떨어져서 다시 나오는 단어도 발음할 수 없다고 보는",
    "refuse a word in which a sound comes again, though not in a row",
);

pub fn listing() -> Listing {
    Listing::programmers(133499, "옹알이 (2)", solution)
        .level(1)
        .input(r#"babbling = list 1..100 of text 1..30 of "a-z""#)
        .example(r#"["aya","yee","u","maa"]"#, "1")
        .example(r#"["ayaye","uuu","yeye","yemawoo","ayaayaa"]"#, "2")
        .shape("sounds", Scope::Aimed, sounds)
        .shape("many-sounds", Scope::Random, sounds)
        .mistake(JOINS_THE_REMAINS, refuses_repeats_then_erases)
        .mistake(JOINS_THE_REMAINS, erases_unless_repeated)
        .mistake(ALLOWS_REPEATS, |babbling: Vec<String>| {
            babbling.iter().filter_map(|word| split(word)).count()
        })
        .mistake(EACH_SOUND_ONCE, each_sound_once)
}

fn solution(babbling: Vec<String>) -> usize {
    let words = babbling.iter().filter_map(|word| split(word));
    words.filter(|sounds| sounds.windows(2).all(|pair| pair[0] != pair[1])).count()
}

fn split(mut word: &str) -> Option<Vec<&'static str>> {
    let mut sounds = Vec::new();
    while !word.is_empty() {
        let sound = SOUNDS.into_iter().find(|&sound| word.starts_with(sound))?;
        word = &word[sound.len()..];
        sounds.push(sound);
    }
    Some(sounds)
}

fn refuses_repeats_then_erases(mut babbling: Vec<String>) -> usize {
    babbling.retain(|word| !SOUNDS.iter().any(|sound| word.contains(&sound.repeat(2))));
    let erased = |word| SOUNDS.iter().fold(word, |rest: String, sound| rest.replace(sound, ""));
    babbling.into_iter().map(erased).filter(String::is_empty).count()
}

fn erases_unless_repeated(mut babbling: Vec<String>) -> usize {
    for word in &mut babbling {
        for sound in SOUNDS {
            if !word.contains(&sound.repeat(2)) {
                *word = word.replace(sound, "");
            }
        }
    }
    babbling.into_iter().filter(String::is_empty).count()
}

fn each_sound_once(mut babbling: Vec<String>) -> usize {
    babbling.retain(|word| SOUNDS.iter().all(|sound| word.matches(sound).count() <= 1));
    solution(babbling)
}

/// Words of sounds, some with a sound or a part of one put in at any place.
fn sounds(rng: &mut Rng, size: Size) -> Json {
    let mut babbling = Vec::new();
    for _ in 0..size.count(rng, 1, 100) {
        let mut word: String = (0..rng.magnitude(9)).map(|_| rng.pick(&SOUNDS)).collect();
        if rng.chance(40) {
            let piece = rng.pick(&["aya", "ye", "woo", "ma", "a", "y", "wo", "ya"]);
            word.insert_str(rng.index(word.len() + 1), piece);
        }
        babbling.push(word);
    }
    json!([babbling])
}
