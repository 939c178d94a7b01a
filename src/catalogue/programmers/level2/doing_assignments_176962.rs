//! Keep the unfinished tasks on a stack, and spend the time between starts on its top. O(n log n).

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{clock, number};

const INPUT: &str = r#"
    plans = list 3..1000 of [
        text 2..10 of "a-z",
        "{("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9}",
        "{1..100}"
    ]
"#;

const ALL_DIFFERENT: Promise = Promise {
    ko: "과제의 이름과 시작 시각은 각각 모두 달라야 합니다.",
    en: "No two tasks may have the same name or the same start.",
};

const RESUMES_ONLY_ONE: Mistake = Mistake::new(
    "resumes-only-one",
    "다음 과제까지 시간이 남아도 멈춘 과제를 하나만 이어서 하는",
    "resume only one paused task, though there is time for more",
);
const PROGRESS_FORGOTTEN: Mistake = Mistake::new(
    "progress-forgotten",
    "이어서 하던 과제를 다시 멈출 때 그동안 진행한 시간을 빼지 않는",
    "forget the time spent on a resumed task when it is paused again",
);
const EXACT_END_PAUSED: Mistake = Mistake::new(
    "exact-end-paused",
    "이어서 하던 과제가 새 과제의 시작 시각에 딱 끝나면 끝나지 않은 것으로 보는",
    "take a resumed task for unfinished if it ends just as a new one starts",
);
const CLOCK_NOT_ADVANCED: Mistake = Mistake::new(
    "clock-not-advanced",
    "멈춘 과제를 이어서 끝낸 뒤, 거기에 쓴 시간만큼 현재 시각을 옮기지 않는",
    "not move the clock on by the time that it took to finish a paused task",
);
const RESUMES_ONLY_AT_END: Mistake = Mistake::new(
    "resumes-only-at-end",
    "과제 사이에 시간이 남아도 멈춘 과제를 맨 마지막에야 이어서 하는",
    "leave the paused tasks until the very end, though there is time between tasks",
);
const HUNDRED_MINUTE_HOUR: Mistake = Mistake::new(
    "hundred-minute-hour",
    "시각을 1230 같은 수로 바꿔 한 시간을 100분처럼 계산하는",
    "read a time as a number like 1230, so that an hour has 100 minutes",
);

type Plan = [String; 3];
/// Spends so many minutes on the stack of minutes left, and takes off the tasks that end.
type Resume = fn(&mut Vec<i64>, i64);

pub fn listing() -> Listing {
    Listing::programmers(176962, "과제 진행하기", solution)
        .level(2)
        .input(INPUT)
        .validator(is_legal, ALL_DIFFERENT)
        .generator(plans)
        .example(
            r#"[["korean","11:40","30"],["english","12:10","20"],["math","12:30","40"]]"#,
            r#"["korean","english","math"]"#,
        )
        .example(
            r#"[["science","12:40","50"],["music","12:20","40"],["history","14:00","30"],
               ["computer","12:30","100"]]"#,
            r#"["science","history","computer","music"]"#,
        )
        .example(
            r#"[["aaa","12:00","20"],["bbb","12:10","30"],["ccc","12:40","10"]]"#,
            r#"["bbb","ccc","aaa"]"#,
        )
        .mistake(RESUMES_ONLY_ONE, |plans: Vec<Plan>| finished(plans, resumes_only_one))
        .mistake(PROGRESS_FORGOTTEN, |plans: Vec<Plan>| finished(plans, forgets_progress))
        .mistake(EXACT_END_PAUSED, |plans: Vec<Plan>| finished(plans, pauses_at_exact_end))
        .mistake(CLOCK_NOT_ADVANCED, |plans: Vec<Plan>| finished(plans, keeps_spare_time))
        .mistake(RESUMES_ONLY_AT_END, |plans: Vec<Plan>| finished(plans, |_, _| {}))
        .mistake(HUNDRED_MINUTE_HOUR, hundred_minute_hour)
}

fn solution(plans: Vec<Plan>) -> Vec<String> {
    finished(plans, resumes)
}

fn finished(mut plans: Vec<Plan>, resume: Resume) -> Vec<String> {
    plans.sort_by_key(|[_, start, _]| clock(start));
    let (mut finished, mut paused, mut minutes_left) = (Vec::new(), Vec::new(), Vec::new());
    for ([name, start, playtime], [_, next_start, _]) in plans.iter().tuple_windows() {
        let spare = clock(next_start) - clock(start) - number(playtime);
        if spare < 0 {
            paused.push(name.clone());
            minutes_left.push(-spare);
        } else {
            finished.push(name.clone());
            resume(&mut minutes_left, spare);
            finished.extend(paused.drain(minutes_left.len()..).rev());
        }
    }
    finished.push(plans[plans.len() - 1][0].clone());
    finished.extend(paused.into_iter().rev());
    finished
}

fn resumes(minutes_left: &mut Vec<i64>, mut spare: i64) {
    while let Some(left) = minutes_left.pop() {
        if left > spare {
            minutes_left.push(left - spare);
            return;
        }
        spare -= left;
    }
}

fn resumes_only_one(minutes_left: &mut Vec<i64>, spare: i64) {
    let spent = minutes_left.last().map_or(0, |&left| left.min(spare));
    resumes(minutes_left, spent);
}

fn forgets_progress(minutes_left: &mut Vec<i64>, mut spare: i64) {
    while let Some(left) = minutes_left.pop_if(|left| *left <= spare) {
        spare -= left;
    }
}

fn pauses_at_exact_end(minutes_left: &mut Vec<i64>, mut spare: i64) {
    while let Some(left) = minutes_left.pop_if(|left| *left < spare) {
        spare -= left;
    }
    if let Some(left) = minutes_left.last_mut() {
        *left -= spare;
    }
}

fn keeps_spare_time(minutes_left: &mut Vec<i64>, spare: i64) {
    while minutes_left.pop_if(|left| *left <= spare).is_some() {}
    resumes(minutes_left, spare);
}

fn hundred_minute_hour(mut plans: Vec<Plan>) -> Vec<String> {
    for [_, start, _] in &mut plans {
        *start = format!("00:{}", start.replace(':', ""));
    }
    solution(plans)
}

fn is_legal(plans: Vec<Plan>) -> bool {
    (0..2).all(|field| plans.iter().map(|plan| &plan[field]).all_unique())
}

/// The starts are about as far apart as the tasks are long, so that some are paused and resumed.
fn plans(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 3, 1000);
    let span = (count * rng.pick(&[3, 10, 50])).min(1440);
    let first = rng.pick(&[0, 1440 - span, (1440 - span) / 2]);
    let mut starts = (first..first + span).collect_vec();
    rng.shuffle(&mut starts);
    let longest = (span * rng.pick(&[2, 2, 4]) / count).min(100) as u32;
    let mut names = BTreeSet::new();
    while names.len() < count {
        let length = rng.pick(&[2, 2, 3, 10]);
        names.insert((0..length).map(|_| char::from(b'a' + rng.index(26) as u8)).join(""));
    }
    let mut plans = Vec::new();
    for (name, start) in names.into_iter().zip(starts) {
        let start = format!("{:02}:{:02}", start / 60, start % 60);
        plans.push([name, start, rng.roll(1..=longest).to_string()]);
    }
    rng.shuffle(&mut plans);
    json!([plans])
}

#[cfg(test)]
mod tests {
    use super::{Plan, clock, number};
    use crate::catalogue::proof::Proof;

    /// Minute by minute.
    fn brute_force(plans: Vec<Plan>) -> Option<Vec<String>> {
        let starts: Vec<i64> = plans.iter().map(|plan| clock(&plan[1])).collect();
        let (mut stack, mut finished, mut now) = (Vec::new(), Vec::new(), 0);
        while finished.len() < plans.len() {
            if let Some(task) = starts.iter().position(|&start| start == now) {
                stack.push((task, number(&plans[task][2])));
            }
            match stack.pop() {
                Some((task, 1)) => finished.push(plans[task][0].clone()),
                Some((task, left)) => stack.push((task, left - 1)),
                None => {}
            }
            now += 1;
        }
        Some(finished)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
