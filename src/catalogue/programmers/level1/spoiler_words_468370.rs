//! Count the different words that are hidden wherever they stand. O(length).

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    message = text 1..20000 of "a-z0-9 "
    spoiler_ranges = list 1..1000 of [start = 0..len(message)-1, start..len(message)-1]
"#;
const PROMISE: Promise = Promise {
    ko: "단어가 하나 이상 있고, 공백은 연속하지 않으며, 구간은 겹치지 않고 오름차순입니다",
    en: "there is a word, no two spaces are in a row, and the ranges rise without overlapping",
};

const COUNTS_REPEATS: Mistake = Mistake::new(
    "counts-repeats",
    "이미 공개된 스포 방지 단어를 또 세는",
    "count a hidden word again each time that it comes",
);
const MATCHES_PART_OF_WORD: Mistake = Mistake::new(
    "matches-part-of-word",
    "다른 단어의 일부로만 나온 단어도 등장한 것으로 보는",
    "take a word to have appeared when it is only part of another",
);

type Ranges = Vec<[usize; 2]>;

pub fn listing() -> Listing {
    Listing::programmers(468370, "중요한 단어를 스포 방지", solution)
        .level(1)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(chat)
        // The page has spaces part the words, and does not say that one may stand at an end.
        .avoids(|message: String| message.trim() != message)
        .example(r#""here is muzi here is a secret message", [[0,3],[23,28]]"#, "1")
        .example(
            r#""my phone number is 01012345678 and may i have your phone number",
               [[5,5],[25,28],[34,40],[53,59]]"#,
            "4",
        )
        .mistake(COUNTS_REPEATS, counts_repeats)
        .mistake(MATCHES_PART_OF_WORD, matches_part_of_word)
}

fn solution(message: String, ranges: Ranges) -> usize {
    let (hidden, open) = hidden_and_open(&message, ranges);
    hidden.into_iter().unique().filter(|word| !open.contains(word)).count()
}

fn hidden_and_open(message: &str, ranges: Ranges) -> (Vec<&str>, HashSet<&str>) {
    let mut is_covered = vec![false; message.len()];
    for [start, end] in ranges {
        is_covered[start..=end].fill(true);
    }
    let (mut hidden, mut open, mut start) = (Vec::new(), HashSet::new(), 0);
    for word in message.split(' ') {
        if is_covered[start..start + word.len()].contains(&true) {
            hidden.push(word);
        } else {
            open.insert(word);
        }
        start += word.len() + 1;
    }
    (hidden, open)
}

fn counts_repeats(message: String, ranges: Ranges) -> usize {
    let (hidden, open) = hidden_and_open(&message, ranges);
    hidden.into_iter().filter(|word| !open.contains(word)).count()
}

fn matches_part_of_word(message: String, ranges: Ranges) -> usize {
    let (hidden, open) = hidden_and_open(&message, ranges);
    let open = open.iter().join(" ");
    hidden.into_iter().unique().filter(|word| !open.contains(word)).count()
}

fn is_legal(message: String, ranges: Ranges) -> bool {
    message != " "
        && !message.contains("  ")
        && ranges.windows(2).all(|pair| pair[0][1] < pair[1][0])
}

/// Short words that often come again, under ranges that start and end anywhere.
fn chat(rng: &mut Rng, size: Size) -> Json {
    let letters = &['a', 'b', '0', 'z', '9', 'm'][..2 + rng.index(5)];
    let longest = rng.roll(1..=4);
    let mut words = Vec::new();
    for _ in 0..size.count(rng, 1, 4000) {
        words.push((0..rng.roll(1..=longest)).map(|_| rng.pick(letters)).collect::<String>());
    }
    let message = words.join(" ");
    let reach = 1 + rng.index(12);
    let (mut ranges, mut start) = (Vec::new(), rng.index(reach.min(message.len())));
    while start < message.len() && ranges.len() < 1000 {
        let end = (start + rng.index(reach)).min(message.len() - 1);
        ranges.push([start, end]);
        start = end + 1 + rng.index(reach + 2);
    }
    json!([message, ranges])
}
