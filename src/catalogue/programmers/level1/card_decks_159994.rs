//! Each word of the goal must be on top of one of the two decks. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = r#"
    cards1 = distinct list 1..10 of text 1..10 of "a-z"
    cards2 = distinct list 1..10 of text 1..10 of "a-z"
    goal = list 2..len(cards1)+len(cards2) of (from cards1 | from cards2)
"#;
const NO_SHARED_WORD: Promise = Promise {
    ko: "두 카드 뭉치에 같은 단어가 없어야 합니다.",
    en: "No word may be in both decks.",
};

const SKIPS_A_CARD: Mistake = Mistake::new(
    "skips-a-card",
    "단어의 순서만 맞으면 카드를 쓰지 않고 건너뛰어도 된다고 보는",
    "let a card be skipped, as long as the words come in order",
);
const NEEDS_EVERY_CARD: Mistake = Mistake::new(
    "needs-every-card",
    "쓰지 않은 카드가 남으면 \"No\"를 반환하는",
    "return \"No\" whenever a card is left unused",
);
const EMPTY_DECK: Mistake = Mistake::new(
    "empty-deck",
    "이미 다 쓴 카드 뭉치에서 다음 카드를 보려고 하는",
    "look for the next card of a deck that is used up",
);

const REUSES_THE_LAST: Mistake = Mistake::new(
    "reuses-the-last",
    "뭉치의 마지막 카드를 여러 번 사용하는",
    "use the last card of a deck more than once",
);

pub fn listing() -> Listing {
    Listing::programmers(159994, "카드 뭉치", solution)
        .level(1)
        .input(INPUT)
        .validator(is_legal, NO_SHARED_WORD)
        .example(
            r#"["i","drink","water"], ["want","to"], ["i","want","to","drink","water"]"#,
            r#""Yes""#,
        )
        .example(
            r#"["i","water","drink"], ["want","to"], ["i","want","to","drink","water"]"#,
            r#""No""#,
        )
        .shape("merged", Scope::Aimed, merged)
        .shape("long-merged", Scope::Random, merged)
        .mistake(SKIPS_A_CARD, checks_only_the_order)
        .mistake(NEEDS_EVERY_CARD, needs_every_card)
        .mistake(REUSES_THE_LAST.judge_accepts(), reuses_the_last)
        .missed_case(EMPTY_DECK, looks_at_an_empty_deck)
}

type Words = Vec<String>;

fn is_legal(cards1: Words, cards2: Words, _goal: Words) -> bool {
    cards1.iter().all(|word| !cards2.contains(word))
}

fn solution(cards1: Words, cards2: Words, goal: Words) -> &'static str {
    let (used1, used2) = used_of_each(&cards1, &cards2, &goal);
    if used1 + used2 == goal.len() { "Yes" } else { "No" }
}

/// Up to the first word that is on top of neither deck.
fn used_of_each(cards1: &[String], cards2: &[String], goal: &[String]) -> (usize, usize) {
    let (mut used1, mut used2) = (0, 0);
    for word in goal {
        if cards1.get(used1) == Some(word) {
            used1 += 1;
        } else if cards2.get(used2) == Some(word) {
            used2 += 1;
        } else {
            break;
        }
    }
    (used1, used2)
}

fn checks_only_the_order(mut cards1: Words, mut cards2: Words, goal: Words) -> &'static str {
    cards1.retain(|word| goal.contains(word));
    cards2.retain(|word| goal.contains(word));
    solution(cards1, cards2, goal)
}

fn needs_every_card(cards1: Words, cards2: Words, goal: Words) -> &'static str {
    if goal.len() < cards1.len() + cards2.len() { "No" } else { solution(cards1, cards2, goal) }
}

fn reuses_the_last(cards1: Words, cards2: Words, goal: Words) -> &'static str {
    let padded = |mut deck: Words| {
        deck.extend(vec![deck[deck.len() - 1].clone(); goal.len()]);
        deck
    };
    solution(padded(cards1), padded(cards2), goal)
}

fn looks_at_an_empty_deck(cards1: Words, cards2: Words, goal: Words) -> bool {
    let (used1, used2) = used_of_each(&cards1, &cards2, &goal);
    if used1 == cards1.len() {
        return goal.last() != cards1.last() || used1 + used2 < goal.len();
    }
    used2 == cards2.len() && used1 + used2 < goal.len()
}

/// The goal is dealt into the two decks, and then perhaps spoilt a little.
fn merged(rng: &mut Rng, size: Size) -> Json {
    let mut owners = [vec![0; size.count(rng, 1, 10)], vec![1; size.count(rng, 1, 10)]].concat();
    rng.shuffle(&mut owners);
    // Some of the words are parts of others.
    let pairs = ('a'..='e').cartesian_product(["", "a", "b", "ab"]);
    let mut goal = pairs.map(|(first, rest)| format!("{first}{rest}")).collect_vec();
    rng.shuffle(&mut goal);
    goal.truncate(owners.len());
    let mut decks = [Vec::new(), Vec::new()];
    for (word, owner) in goal.iter().zip(owners) {
        decks[owner].push(word.clone());
    }
    if rng.chance(60) {
        goal.truncate(2 + rng.index(goal.len() - 1));
    }
    let place = rng.index(goal.len() - 1);
    if rng.chance(25) {
        goal.swap(place, place + 1);
    } else if goal.len() > 2 && rng.chance(30) {
        goal.remove(place);
    }
    json!([decks[0], decks[1], goal])
}
