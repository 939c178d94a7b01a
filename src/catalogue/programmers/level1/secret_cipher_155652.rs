//! Move each letter along an alphabet that lacks the skipped ones. O(26 n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    s = text 5..50 of "a-z"
    skip = text 1..10 of "a-z"
    index = 1..20
"#;

const APART: Promise = Promise {
    ko: "skip에 있는 알파벳은 s에 없어야 합니다.",
    en: "No letter of skip may be in s.",
};

const SECOND_LAP: Mistake = Mistake::new(
    "second-lap",
    "z를 두 번 넘어가는 경우를 처리하지 못하는",
    "fail when a letter passes z twice",
);
const SKIPS_COUNTED_ONCE: Mistake = Mistake::new(
    "skips-counted-once",
    "건너뛴 만큼 더 가는 동안에 만나는 skip의 알파벳은 건너뛰지 않는",
    "overlook the letters of skip that it meets while making up for skipped ones",
);
const NO_SKIPS_PAST_Z: Mistake = Mistake::new(
    "no-skips-past-z",
    "z를 넘어 a로 돌아간 뒤에는 skip의 알파벳을 건너뛰지 않는",
    "stop skipping letters once it has passed z",
);
const REPEAT_IN_SKIP: Mistake = Mistake::new(
    "repeat-in-skip",
    "skip에 같은 알파벳이 두 번 이상 있는 경우를 처리하지 못하는",
    "fail when skip has the same letter more than once",
);

pub fn listing() -> Listing {
    Listing::programmers(155652, "둘만의 암호", solution)
        .level(1)
        .input(INPUT)
        .validator(is_legal, APART)
        .generator(make)
        .example(r#""aukks", "wbqd", 5"#, r#""happy""#)
        .missed_case(SECOND_LAP, passes_z_twice)
        .mistake(SKIPS_COUNTED_ONCE, counts_skips_once)
        .mistake(NO_SKIPS_PAST_Z, wraps_at_the_end)
        .missed_case(REPEAT_IN_SKIP.judge_accepts(), repeats_a_letter)
}

fn solution(s: String, skip: String, index: usize) -> String {
    let kept = kept(&skip);
    s.chars().map(|letter| kept[(place(&kept, letter) + index) % kept.len()]).collect()
}

fn kept(skip: &str) -> Vec<char> {
    ('a'..='z').filter(|&letter| !skip.contains(letter)).collect()
}

fn place(kept: &[char], letter: char) -> usize {
    kept.partition_point(|&other| other < letter)
}

fn passes_z_twice(s: String, skip: String, index: usize) -> bool {
    let kept = kept(&skip);
    s.chars().any(|letter| place(&kept, letter) + index >= 2 * kept.len())
}

fn repeats_a_letter(_: String, skip: String, _: usize) -> bool {
    !skip.chars().all_unique()
}

fn shifted(letter: u8, steps: usize) -> char {
    char::from(b'a' + ((usize::from(letter - b'a') + steps) % 26) as u8)
}

fn counts_skips_once(s: String, skip: String, index: usize) -> String {
    let skipped = |letter| (1..=index).filter(|&i| skip.contains(shifted(letter, i))).count();
    s.bytes().map(|letter| shifted(letter, index + skipped(letter))).collect()
}

fn wraps_at_the_end(s: String, skip: String, index: usize) -> String {
    let letters = kept(&skip).into_iter().chain('a'..='z').collect_vec();
    s.chars().map(|letter| letters[place(&kept(&skip), letter) + index]).collect()
}

fn is_legal(s: String, skip: String, _: usize) -> bool {
    !s.chars().any(|letter| skip.contains(letter))
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let mut letters = ('a'..='z').collect_vec();
    rng.shuffle(&mut letters);
    // A long skip and a long move are what go round twice.
    let (least_skipped, least_index) = rng.pick(&[(1, 1), (1, 1), (8, 18)]);
    let (skip, others) = letters.split_at_mut(rng.between(least_skipped, 10) as usize);
    if rng.chance(10) {
        skip[0] = rng.pick(skip);
    }
    let s = (0..size.count(rng, 5, 50)).map(|_| rng.pick(others)).join("");
    json!([s, skip.iter().join(""), rng.between(least_index, 20)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(s: String, skip: String, index: usize) -> Option<String> {
        let walk = |start: char| {
            let ahead = ('a'..='z').cycle().skip_while(|&letter| letter != start);
            ahead.filter(|&letter| !skip.contains(letter)).nth(index)
        };
        s.chars().map(walk).collect()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
