//! Gather the different reporters of each user; where there are k or more, each gets a mail.
//! O(r) for r reports.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    id_list = distinct list 2..1000 of text 1..10 of "a-z"
    report = list 1..200000 of "{a = from id_list} {b = from id_list}{where a != b}"
    k = 1..200
"#;

const COUNTS_REPEATS: Mistake = Mistake::new(
    "counts-repeats",
    "한 유저가 같은 유저를 여러 번 신고한 것을 모두 세는",
    "count every time that one user reports the same user",
);
const EXACTLY_K: Mistake = Mistake::new(
    "exactly-k",
    "정확히 k번 신고된 유저만 정지하는",
    "suspend only the users who are reported exactly k times",
);
const MATCHES_A_PART: Mistake = Mistake::new(
    "matches-a-part",
    "다른 아이디의 일부인 아이디를 그 아이디와 혼동하는",
    "confuse an id with a longer one of which it is a part",
);

pub fn listing() -> Listing {
    Listing::programmers(92334, "신고 결과 받기", solution)
        .level(1)
        .input(INPUT)
        .example(
            r#"["muzi","frodo","apeach","neo"],
               ["muzi frodo","apeach frodo","frodo neo","muzi neo","apeach muzi"], 2"#,
            "[2,1,1,0]",
        )
        .example(r#"["con","ryan"], ["ryan con","ryan con","ryan con","ryan con"], 3"#, "[0,0]")
        .shape("near-the-threshold", Scope::Aimed, near_the_threshold)
        .mistake(COUNTS_REPEATS, |ids, report, k: usize| mails(ids, report, |count| count >= k))
        .mistake(EXACTLY_K, suspends_at_exactly_k)
        .mistake(MATCHES_A_PART, matches_parts_of_ids)
}

fn solution(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    mails(id_list, report.into_iter().unique().collect(), |count| count >= k)
}

fn mails(
    id_list: Vec<String>,
    report: Vec<String>,
    is_enough: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let number: HashMap<&str, usize> = id_list.iter().map(String::as_str).zip(0..).collect();
    let mut reporters_of = vec![Vec::new(); id_list.len()];
    for (reporter, reported) in report.iter().filter_map(|line| line.split_once(' ')) {
        reporters_of[number[reported]].push(number[reporter]);
    }
    let mut mails = vec![0; id_list.len()];
    for reporters in reporters_of {
        if is_enough(reporters.len()) {
            for reporter in reporters {
                mails[reporter] += 1;
            }
        }
    }
    mails
}

/// A small k that some users reach, and ids that are parts of one another.
fn near_the_threshold(rng: &mut Rng, size: Size) -> Json {
    let mut ids = ["a", "b", "c", "aa", "ab", "ba", "bc", "abc"];
    rng.shuffle(&mut ids);
    let (users, k) = (3 + rng.index(6), 1 + rng.index(3));
    let mut report = Vec::new();
    for _ in 0..k * size.count(rng, 2, 10) {
        let reporter = rng.index(users);
        let reported = (reporter + 1 + rng.index(users - 1)) % users;
        report.push(format!("{} {}", ids[reporter], ids[reported]));
    }
    json!([ids[..users], report, k])
}

fn suspends_at_exactly_k(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    mails(id_list, report.into_iter().unique().collect(), |count| count == k)
}

/// Looks for an id anywhere in the second half of a report.
fn matches_parts_of_ids(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    let mut matched = Vec::new();
    for (reporter, reported) in report.iter().unique().filter_map(|line| line.split_once(' ')) {
        for id in id_list.iter().filter(|id| reported.contains(id.as_str())) {
            matched.push(format!("{reporter} {id}"));
        }
    }
    mails(id_list, matched, |count| count >= k)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn mails(ids: &[String], k: usize, has_reported: impl Fn(&str, &str) -> bool) -> Vec<usize> {
        let is_banned = |id: &&String| ids.iter().filter(|by| has_reported(by, id)).count() >= k;
        let banned: Vec<_> = ids.iter().filter(is_banned).collect();
        ids.iter().map(|by| banned.iter().filter(|id| has_reported(by, id)).count()).collect()
    }

    fn brute_force(ids: Vec<String>, report: Vec<String>, k: usize) -> Option<Vec<usize>> {
        (ids.len() <= 20).then(|| mails(&ids, k, |by, id| report.contains(&format!("{by} {id}"))))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
