//! Each letter of the alphabet is kept apart, as runs of places. The runs of one string form a
//! group, which changes hands as a whole. O(26 × queries × log n).

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{Groups, number};

const INPUT: &str = r#"
    s = text 1..100000 of "a-z"
    query = list 1..200000 of (
        "1 {1..len(s)} {1..len(s)}" |
        "2 {1..len(s)} {text 1..26 of "a-z"}" |
        "3 {x = 1..len(s)} {x..len(s)} {text 1..26 of "a-z"}" |
        "4 {1..len(s)} {1..len(s)}" |
        "5"
    )
"#;

const PROMISE: Promise = Promise {
    ko: "5번 쿼리는 맨 마지막에 한 번만 나와야 합니다.",
    en: "Query 5 must come last, and only there.",
};

const KEEPS_THE_LATER: Mistake = Mistake::new(
    "keeps-the-later",
    "두 문자열을 합칠 때 어느 쪽이 먼저 생성됐는지 따지지 않는",
    "join two strings with no regard to which was made first",
);

pub fn listing() -> Listing {
    Listing::programmers(389632, "문자열과 알파벳과 쿼리", solution)
        .level(5)
        .input(INPUT)
        .example(
            r#""programmers", ["1 1 5","2 1 rm","1 1 5","5"]"#,
            r#"["YES","NO","a 1 e 1 g 1 o 1 p 1 s 1","m 2 r 3"]"#,
        )
        .example(
            r#""abacadae", ["3 1 4 aa","1 1 5","4 1 7","1 1 5","5"]"#,
            r#"["NO","YES","a 4 b 1 c 1 d 1 e 1"]"#,
        )
        .validator(ends_with_five, PROMISE)
        .generator(make)
        .mistake(KEEPS_THE_LATER, |s, query| answers(s, query, |one, _| one))
        .mistake(KEEPS_THE_LATER, |s, query| answers(s, query, |_, other| other))
}

/// Where one letter of the alphabet belongs. A string, and a run, is known by the number of the
/// query that made it.
struct Letter {
    /// By the place at which each starts.
    runs: BTreeMap<usize, usize>,
    groups: Groups,
    string_of_group: HashMap<usize, usize>,
    group_of_string: HashMap<usize, usize>,
}

impl Letter {
    fn new(queries: usize) -> Self {
        Self {
            runs: BTreeMap::from([(0, 0)]),
            groups: Groups::new(queries + 1),
            string_of_group: HashMap::from([(0, 0)]),
            group_of_string: HashMap::from([(0, 0)]),
        }
    }

    fn run_at(&self, place: usize) -> usize {
        *self.runs.range(..=place).next_back().expect("a run starts at 0").1
    }

    fn string_at(&mut self, place: usize) -> usize {
        let run = self.run_at(place);
        self.string_of_group[&self.groups.leader(run)]
    }

    fn give(&mut self, group: usize, string: usize) {
        let kept = *self.group_of_string.entry(string).or_insert(group);
        self.groups.join(kept, group);
        self.string_of_group.insert(kept, string);
    }

    fn move_all(&mut self, from: usize, to: usize) {
        if let Some(group) = self.group_of_string.remove(&from) {
            self.give(group, to);
        }
    }

    fn move_range(&mut self, first: usize, last: usize, to: usize) {
        self.runs.insert(last + 1, self.run_at(last + 1));
        while let Some((&start, _)) = self.runs.range(first..=last).next() {
            self.runs.remove(&start);
        }
        self.runs.insert(first, to);
        self.give(to, to);
    }
}

fn solution(s: String, query: Vec<String>) -> Vec<String> {
    answers(s, query, usize::min)
}

/// `survivor` picks which of two joined strings is left.
fn answers(s: String, query: Vec<String>, survivor: fn(usize, usize) -> usize) -> Vec<String> {
    let text = codes(&s);
    let mut letters: Vec<_> = (0..26).map(|_| Letter::new(query.len())).collect();
    let string_at = |letters: &mut [Letter], x: &str| letters[text[place(x)]].string_at(place(x));
    let mut result = Vec::new();
    for (line, now) in query.iter().zip(1..) {
        match line.split(' ').collect_vec()[..] {
            ["1", x, y] => {
                let is_same = string_at(&mut letters, x) == string_at(&mut letters, y);
                result.push(if is_same { "YES" } else { "NO" }.to_owned());
            }
            ["2", x, word] => {
                let from = string_at(&mut letters, x);
                for code in codes(word) {
                    letters[code].move_all(from, now);
                }
            }
            ["3", x, y, word] => {
                for code in codes(word) {
                    letters[code].move_range(place(x), place(y), now);
                }
            }
            ["4", x, y] => {
                let (one, other) = (string_at(&mut letters, x), string_at(&mut letters, y));
                let kept = survivor(one, other);
                for letter in &mut letters {
                    letter.move_all(one + other - kept, kept);
                }
            }
            _ => {}
        }
    }
    let strings = text.iter().enumerate().map(|(at, &code)| letters[code].string_at(at));
    result.extend(make_ups(&s, strings.collect()));
    result
}

/// What each string is made of, given the string of each place.
fn make_ups(s: &str, strings: Vec<usize>) -> Vec<String> {
    let mut parts: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for (count, (string, letter)) in strings.into_iter().zip(s.chars()).sorted().dedup_with_count()
    {
        parts.entry(string).or_default().push(format!("{letter} {count}"));
    }
    parts.into_values().map(|part| part.join(" ")).collect()
}

fn codes(word: &str) -> Vec<usize> {
    word.bytes().map(|letter| usize::from(letter - b'a')).collect()
}

fn place(x: &str) -> usize {
    number(x) as usize - 1
}

fn ends_with_five(_s: String, query: Vec<String>) -> bool {
    query.iter().position(|line| line == "5") == Some(query.len() - 1)
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let kinds = if size.is_largest() { 26 } else { rng.pick(&[2, 4, 26]) };
    let letters = |rng: &mut Rng, length: usize| -> String {
        (0..length).map(|_| char::from(b'a' + rng.index(kinds) as u8)).collect()
    };
    let length = size.count(rng, 1, 100_000);
    let mut query = Vec::new();
    for _ in 0..size.count(rng, 0, 199_999) {
        let (x, y) = (1 + rng.index(length), 1 + rng.index(length));
        let word_length = rng.magnitude(kinds as u32) as usize;
        let word = letters(rng, word_length);
        query.push(match rng.roll(1..=4) {
            2 => format!("2 {x} {word}"),
            3 => format!("3 {} {} {word}", x.min(y), x.max(y)),
            kind => format!("{kind} {x} {y}"),
        });
    }
    query.push("5".to_owned());
    json!([letters(rng, length), query])
}

#[cfg(test)]
mod tests {
    use super::{make_ups, place};
    use crate::catalogue::proof::Proof;

    /// Keeps the string of every place.
    fn brute_force(s: String, query: Vec<String>) -> Option<Vec<String>> {
        let (mut strings, mut result) = (vec![0; s.len()], Vec::new());
        for (line, now) in query[..query.len() - 1].iter().zip(1..) {
            let (parts, old) = (line.split(' ').collect::<Vec<_>>(), strings.clone());
            let of = |part: usize| old[place(parts[part])];
            if parts[0] == "1" {
                result.push(if of(1) == of(2) { "YES" } else { "NO" }.to_owned());
            }
            for (at, letter) in s.char_indices() {
                strings[at] = match parts[..] {
                    ["2", _, word] if old[at] == of(1) && word.contains(letter) => now,
                    ["3", x, y, word]
                        if (place(x)..=place(y)).contains(&at) && word.contains(letter) =>
                    {
                        now
                    }
                    ["4", ..] if old[at] == of(1).max(of(2)) => of(1).min(of(2)),
                    _ => old[at],
                };
            }
        }
        Some([result, make_ups(&s, strings)].concat())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
