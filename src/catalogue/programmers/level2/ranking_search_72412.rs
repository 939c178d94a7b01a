//! File each score under all 16 conditions that its applicant meets, sort each file, and answer a
//! query by binary search. O((n + q) log n).

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    info = list 1..50000 of "{("cpp" | "java" | "python")} {("backend" | "frontend")} {("junior" | "senior")} {("chicken" | "pizza")} {1..100000}"
    query = list 1..100000 of "{("cpp" | "java" | "python" | "-")} and {("backend" | "frontend" | "-")} and {("junior" | "senior" | "-")} and {("chicken" | "pizza" | "-")} {1..100000}"
"#;

const EQUAL_SCORES_MISSED: Mistake = Mistake::new(
    "equal-scores-missed",
    "점수가 정확히 X점인 지원자의 일부 또는 전부를 세지 않는",
    "leave out some or all of the applicants whose score is exactly X",
);

pub fn listing() -> Listing {
    Listing::programmers(72412, "순위 검색", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"["java backend junior pizza 150","python frontend senior chicken 210",
                "python frontend senior chicken 150","cpp backend senior pizza 260",
                "java backend junior chicken 80","python backend senior chicken 50"],
               ["java and backend and junior and pizza 100",
                "python and frontend and senior and chicken 200",
                "cpp and - and senior and pizza 250","- and backend and senior and - 150",
                "- and - and - and chicken 100","- and - and - and - 150"]"#,
            "[1,1,1,1,2,4]",
        )
        .shape("loose-queries", Scope::Aimed, loose_queries)
        .shape("largest-loose-queries", Scope::Large, loose_queries)
        // Accepted code takes over a second to split this many strings.
        .time_limits(TimeLimits::seconds(2, 5, 6))
        .mistake(EQUAL_SCORES_MISSED, |info, query| {
            answers(info, query, |scores, least| below(scores, least + 1))
        })
        .mistake(EQUAL_SCORES_MISSED, |info, query| answers(info, query, stops_at_any_equal))
}

fn solution(info: Vec<String>, query: Vec<String>) -> Vec<usize> {
    answers(info, query, below)
}

fn below(scores: &[i64], least: i64) -> usize {
    scores.partition_point(|&score| score < least)
}

fn answers(
    info: Vec<String>,
    query: Vec<String>,
    count_below: fn(&[i64], i64) -> usize,
) -> Vec<usize> {
    let mut applicants: Vec<_> = info.iter().map(|line| fields(line)).collect();
    applicants.sort_unstable_by_key(|&(_, score)| score);
    let mut files: HashMap<[u8; 4], Vec<i64>> = HashMap::new();
    for (choices, score) in applicants {
        for dashes in 0..16 {
            let condition =
                [0, 1, 2, 3].map(|i| if dashes >> i & 1 == 1 { b'-' } else { choices[i] });
            files.entry(condition).or_default().push(score);
        }
    }
    let answer = |(condition, least)| {
        files
            .get(&condition)
            .map_or(0, |scores: &Vec<i64>| scores.len() - count_below(scores, least))
    };
    query.iter().map(|line| answer(fields(line))).collect()
}

/// The first letter of each choice, which is enough to tell it, and the score.
fn fields(line: &str) -> ([u8; 4], i64) {
    let words: Vec<_> = line.split(' ').filter(|&word| word != "and").collect();
    ([0, 1, 2, 3].map(|i| words[i].as_bytes()[0]), number(words[4]))
}

fn stops_at_any_equal(scores: &[i64], least: i64) -> usize {
    let (mut low, mut high) = (0, scores.len());
    while low < high {
        let middle = (low + high - 1) / 2;
        if scores[middle] == least {
            return middle;
        }
        (low, high) = if scores[middle] < least { (middle + 1, high) } else { (low, middle) };
    }
    low
}

/// Queries that many applicants meet, often with the same score.
fn loose_queries(rng: &mut Rng, size: Size) -> Json {
    let choices: [&[&str]; 4] = [
        &["cpp", "java", "python"],
        &["backend", "frontend"],
        &["junior", "senior"],
        &["chicken", "pizza"],
    ];
    let top = if size.is_largest() { 100_000 } else { rng.pick(&[2, 3, 20]) };
    let line = |rng: &mut Rng, dashes, joint| {
        let words = choices.map(|words| if rng.chance(dashes) { "-" } else { rng.pick(words) });
        format!("{} {}", words.join(joint), rng.roll(1..=top))
    };
    let info: Vec<_> = (0..size.count(rng, 1, 50_000)).map(|_| line(rng, 0, " ")).collect();
    let query: Vec<_> = (0..size.count(rng, 1, 100_000)).map(|_| line(rng, 70, " and ")).collect();
    json!([info, query])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::number;

    fn meets(applicant: &str, query: &str) -> bool {
        let (choices, score) = applicant.rsplit_once(' ').unwrap();
        let (condition, least) = query.rsplit_once(' ').unwrap();
        let mut pairs = choices.split(' ').zip(condition.split(" and "));
        number(score) >= number(least) && pairs.all(|(has, wanted)| wanted == "-" || wanted == has)
    }

    fn brute_force(info: Vec<String>, query: Vec<String>) -> Option<Vec<usize>> {
        let count = |asked: &String| info.iter().filter(|line| meets(line, asked)).count();
        (info.len() <= 30).then(|| query.iter().map(count).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
