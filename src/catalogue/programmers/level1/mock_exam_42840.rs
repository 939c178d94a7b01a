//! Score each repeating pattern against the answers, and list all who have the top score. O(n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "answers = list 0..10000 of 1..5";
// The page does not say that an exam can have no questions.
const GENERATED: &str = "answers = list 1..10000 of 1..5";
const PATTERNS: [&[i64]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

const PATTERNS_NOT_REPEATED: Mistake = Mistake::new(
    "patterns-not-repeated",
    "찍는 방식이 한 바퀴 돈 뒤의 문제는 채점하지 않는",
    "stop scoring a student once the pattern has run out",
);
const SAME_PERIOD: Mistake = Mistake::new(
    "same-period",
    "세 사람의 찍는 방식이 모두 다섯 문제마다 반복된다고 보는",
    "repeat all three patterns every five questions",
);
const TWO_WAY_TIE: Mistake = Mistake::new(
    "two-way-tie",
    "두 사람이 함께 최고 점수를 받는 경우를 처리하지 못하는",
    "fail when exactly two students share the top score",
);
const LISTS_ALL_WHO_SCORED: Mistake = Mistake::new(
    "lists-all-who-scored",
    "가장 많이 맞힌 사람만이 아니라 한 문제라도 맞힌 사람을 모두 반환하는",
    "list everyone who got any answer right, and not only those with the top score",
);
const KEEPS_EARLIER_LEADERS: Mistake = Mistake::new(
    "keeps-earlier-leaders",
    "더 높은 점수가 나와도 앞서 넣은 사람을 답에 남겨 두는",
    "keep a student in the answer after it has found a higher score",
);
const ONE_WINNER_ONLY: Mistake = Mistake::new(
    "one-winner-only",
    "최고 점수를 받은 사람이 여럿이어도 한 명만 반환하는",
    "return one student even if several share the top score",
);

pub fn listing() -> Listing {
    Listing::programmers(42840, "모의고사", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example("[1,2,3,4,5]", "[1]")
        .example("[1,3,2,4,2]", "[1,2,3]")
        .mistake(PATTERNS_NOT_REPEATED, |answers: Vec<i64>| {
            best(&answers, |pattern, i| pattern.get(i))
        })
        .mistake(SAME_PERIOD, |answers: Vec<i64>| best(&answers, |pattern, i| pattern.get(i % 5)))
        .missed_case(TWO_WAY_TIE, |answers: Vec<i64>| solution(answers).len() == 2)
        .mistake(LISTS_ALL_WHO_SCORED, |answers: Vec<i64>| scorers(&answers).collect_vec())
        .mistake(LISTS_ALL_WHO_SCORED, |answers: Vec<i64>| {
            scorers(&answers).sorted_by_key(|&student| score(&answers, student)).collect_vec()
        })
        .mistake(KEEPS_EARLIER_LEADERS, keeps_earlier_leaders)
        .mistake(ONE_WINNER_ONLY, |answers: Vec<i64>| [solution(answers)[0]])
}

fn solution(answers: Vec<i64>) -> Vec<usize> {
    best(&answers, |pattern, i| pattern.get(i % pattern.len()))
}

fn best(answers: &[i64], guess: fn(&[i64], usize) -> Option<&i64>) -> Vec<usize> {
    let scores = PATTERNS.map(|pattern| {
        (0..answers.len()).filter(|&i| guess(pattern, i) == Some(&answers[i])).count()
    });
    let best = scores[0].max(scores[1]).max(scores[2]);
    (1..=3).filter(|student| scores[student - 1] == best).collect()
}

fn score(answers: &[i64], student: usize) -> usize {
    let guesses = PATTERNS[student - 1].iter().cycle();
    guesses.zip(answers).filter(|(guess, answer)| guess == answer).count()
}

fn scorers(answers: &[i64]) -> impl Iterator<Item = usize> {
    (1..=3).filter(|&student| score(answers, student) > 0)
}

fn keeps_earlier_leaders(answers: Vec<i64>) -> Vec<usize> {
    let is_ahead = |student, earlier| score(&answers, student) >= score(&answers, earlier);
    (1..=3).filter(|&student| (1..student).all(|earlier| is_ahead(student, earlier))).collect()
}
