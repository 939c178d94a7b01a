//! Add up each letter's points, and take the higher letter of each pair. O(n).

use std::collections::HashMap;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    survey = list 1..1000 of ("RT" | "TR" | "FC" | "CF" | "MJ" | "JM" | "AN" | "NA")
    choices = list len(survey) of 1..7
"#;

const PAIRS: [[u8; 2]; 4] = [*b"RT", *b"CF", *b"JM", *b"AN"];

const DISAGREEMENT_REVERSED: Mistake = Mistake::new(
    "disagreement-reversed",
    "매우 비동의에 1점, 약간 비동의에 3점을 주는",
    "give 1 point for strong disagreement, and 3 for slight disagreement",
);
const KEEPS_THE_LAST_SCORE: Mistake = Mistake::new(
    "keeps-the-last-score",
    "같은 유형이 여러 번 점수를 받으면 더하지 않고 덮어쓰는",
    "overwrite a type's points when it scores again, and not add them up",
);
const TIE_TO_THE_LATER: Mistake = Mistake::new(
    "tie-to-the-later",
    "점수가 같을 때 사전 순으로 뒤에 오는 유형을 고르는",
    "settle a tie for the type that comes later in the alphabet",
);

pub fn listing() -> Listing {
    Listing::programmers(118666, "성격 유형 검사하기", solution)
        .level(1)
        .input(INPUT)
        .example(r#"["AN","CF","MJ","RT","NA"], [5,3,2,7,5]"#, r#""TCMA""#)
        .example(r#"["TR","RT","TR"], [7,1,3]"#, r#""RCJA""#)
        .mistake(DISAGREEMENT_REVERSED, disagreement_reversed)
        .mistake(KEEPS_THE_LAST_SCORE, |survey: Vec<String>, choices: Vec<i64>| {
            personality(survey, choices, |_, points| points, PAIRS)
        })
        .mistake(TIE_TO_THE_LATER, |survey: Vec<String>, choices: Vec<i64>| {
            personality(survey, choices, add, PAIRS.map(|[first, second]| [second, first]))
        })
}

fn solution(survey: Vec<String>, choices: Vec<i64>) -> String {
    personality(survey, choices, add, PAIRS)
}

fn add(score: i64, points: i64) -> i64 {
    score + points
}

/// The first letter of a pair wins a tie.
fn personality(
    survey: Vec<String>,
    choices: Vec<i64>,
    update: fn(i64, i64) -> i64,
    pairs: [[u8; 2]; 4],
) -> String {
    let mut scores = HashMap::new();
    for (question, choice) in survey.iter().zip(choices) {
        if choice != 4 {
            let letter = question.as_bytes()[usize::from(choice > 4)];
            let score = scores.entry(letter).or_insert(0);
            *score = update(*score, (choice - 4).abs());
        }
    }
    let mut result = String::new();
    for [first, second] in pairs {
        let higher = if scores.get(&first) >= scores.get(&second) { first } else { second };
        result.push(higher.into());
    }
    result
}

fn disagreement_reversed(survey: Vec<String>, choices: Vec<i64>) -> String {
    let choices = choices.into_iter().map(|choice| if choice < 4 { 4 - choice } else { choice });
    solution(survey, choices.collect())
}
