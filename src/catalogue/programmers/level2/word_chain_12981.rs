//! Find the first word that was said before or does not go on from the last. O(words²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    n = 2..10
    words = list n..100 of text 2..50 of "a-z"
"#;

const ONE_RULE_FIRST: Mistake = Mistake::new(
    "one-rule-first",
    "한 가지 규칙을 끝까지 먼저 검사해서, 다른 규칙으로 더 일찍 탈락한 사람을 놓치는",
    "check one rule to the end first, and so miss an earlier loser under the other rule",
);
const LAST_LOSER: Mistake = Mistake::new(
    "last-loser",
    "가장 먼저가 아니라 가장 나중에 규칙을 어긴 사람을 답하는",
    "give the last person who breaks a rule, and not the first",
);
const LAST_PERSON_LOSES: Mistake = Mistake::new(
    "last-person-loses",
    "n번 사람이 탈락하는 경우에 번호나 차례를 잘못 구하는",
    "get the number or the turn wrong when person n is the loser",
);

pub fn listing() -> Listing {
    Listing::programmers(12981, "영어 끝말잇기", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"3, ["tank","kick","know","wheel","land","dream","mother","robot","tank"]"#,
            "[3,3]",
        )
        .example(
            concat!(
                r#"5, ["hello","observe","effect","take","either","recognize","encourage","#,
                r#""ensure","establish","hang","gather","refer","reference","estimate","#,
                r#""executive"]"#,
            ),
            "[0,0]",
        )
        .example(r#"2, ["hello","one","even","never","now","world","draw"]"#, "[1,3]")
        .shape("chain", Scope::Aimed, chain)
        .shape("long-chain", Scope::Random, chain)
        .shape("largest-chain", Scope::Large, chain)
        .mistake(ONE_RULE_FIRST, |n: usize, words: Vec<String>| one_rule_first(n, words, is_repeat))
        .mistake(ONE_RULE_FIRST, |n: usize, words: Vec<String>| {
            one_rule_first(n, words, breaks_the_chain)
        })
        .mistake(LAST_LOSER, last_loser)
        .missed_case(LAST_PERSON_LOSES, |n: usize, words: Vec<String>| solution(n, words)[0] == n)
}

fn solution(n: usize, words: Vec<String>) -> [usize; 2] {
    loser(n, (1..words.len()).find(|&at| is_repeat(&words, at) || breaks_the_chain(&words, at)))
}

fn is_repeat(words: &[String], at: usize) -> bool {
    words[..at].contains(&words[at])
}

fn breaks_the_chain(words: &[String], at: usize) -> bool {
    !words[at - 1].ends_with(&words[at][..1])
}

fn loser(n: usize, slip: Option<usize>) -> [usize; 2] {
    slip.map_or([0, 0], |at| [at % n + 1, at / n + 1])
}

fn one_rule_first(
    n: usize,
    words: Vec<String>,
    breaks: fn(&[String], usize) -> bool,
) -> [usize; 2] {
    let slip = (1..words.len()).find(|&at| breaks(&words, at));
    if slip.is_some() { loser(n, slip) } else { solution(n, words) }
}

fn last_loser(n: usize, words: Vec<String>) -> [usize; 2] {
    loser(n, (1..words.len()).rfind(|&at| is_repeat(&words, at) || breaks_the_chain(&words, at)))
}

/// Words that go on from each other, but for about one slip. With few letters, some repeat.
fn chain(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 100);
    let n = 2 + rng.index(count.min(10) - 1);
    let letters = rng.pick(&[2, 3, 26]);
    let longest = if size.is_largest() { 50 } else { rng.pick(&[2, 4, 10]) };
    let mut words: Vec<String> = Vec::new();
    for _ in 0..count {
        let length = rng.roll(2..=longest);
        let mut word: String =
            (0..length).map(|_| char::from(b'a' + rng.index(letters) as u8)).collect();
        if let Some(last) = words.last() {
            let start = &last[last.len() - 1..];
            match rng.index(2 * count) {
                0 => {}
                1 => word = words.iter().find(|old| old.starts_with(start)).unwrap_or(last).clone(),
                _ => word.replace_range(..1, start),
            }
        }
        words.push(word);
    }
    json!([n, words])
}
