//! Running sums give the viewers of each second, and then the viewing up to it. O(logs + seconds).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::tools::clock;

const INPUT: &str = r#"
    play_time = "{0..9}{0..9}:{0..5}{0..9}:{0..5}{0..9}"
    adv_time = "{0..9}{0..9}:{0..5}{0..9}:{0..5}{0..9}"
    logs = list 1..300000 of "{0..9}{0..9}:{0..5}{0..9}:{0..5}{0..9}-{0..9}{0..9}:{0..5}{0..9}:{0..5}{0..9}"
"#;
const PROMISE: Promise = Promise {
    ko: "광고와 각 재생 구간은 1초 이상이고, play_time을 넘지 않아야 합니다.",
    en: "The advert and each log must last a second at least, and fit in play_time.",
};
const LONGEST: usize = 100 * 3600 - 1;

const END_IS_WATCHED: Mistake = Mistake::new(
    "end-is-watched",
    "재생이 끝난 시각부터의 1초도 시청한 것으로 세는",
    "count the second after a log's end as watched",
);
const LATEST_OF_EQUALS: Mistake = Mistake::new(
    "latest-of-equals",
    "누적 재생시간이 같을 때 더 늦은 시각을 고르는",
    "choose the latest of the equally good times",
);
const LAST_START_MISSED: Mistake = Mistake::new(
    "last-start-missed",
    "광고가 동영상과 동시에 끝나는 경우를 확인하지 않는",
    "never try the advert that ends together with the video",
);

const LONGER_AT_THE_START: Mistake = Mistake::new(
    "longer-at-the-start",
    "00:00:00에 넣는 광고만 1초 더 길게 계산하는",
    "make the advert a second longer when it starts at 00:00:00",
);

pub fn listing() -> Listing {
    Listing::programmers(72414, "광고 삽입", solution)
        .level(3)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(make)
        .example(
            r#""02:03:55", "00:14:15", ["01:20:15-01:45:14","00:40:31-01:00:00",
                "00:25:50-00:48:29","01:30:59-01:53:29","01:37:44-02:02:30"]"#,
            r#""01:30:59""#,
        )
        .example(
            r#""99:59:59", "25:00:00", ["69:59:59-89:59:59","01:00:00-21:00:00",
                "79:59:59-99:59:59","11:00:00-31:00:00"]"#,
            r#""01:00:00""#,
        )
        .example(
            r#""50:00:00", "50:00:00",
                ["15:36:51-38:21:49","10:14:18-15:36:51","38:21:49-42:51:45"]"#,
            r#""00:00:00""#,
        )
        .shape("past-32-bits", Scope::Large, past_32_bits)
        .mistake(END_IS_WATCHED, counts_the_end)
        .mistake(LATEST_OF_EQUALS, takes_the_latest)
        .mistake(LAST_START_MISSED, misses_the_last_start)
        .mistake(LONGER_AT_THE_START.judge_accepts(), lengthens_the_first)
}

fn is_legal(play_time: String, adv_time: String, logs: Vec<String>) -> bool {
    let fits = |log: &String| log[..8] < log[9..] && log[9..] <= *play_time;
    clock(&adv_time) > 0 && adv_time <= play_time && logs.iter().all(fits)
}

fn solution(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    first_best(&totals(&play_time, &adv_time, &logs, 0))
}

/// The viewing that the advert gets at each start, if each log lasts `extra` seconds more.
fn totals(play_time: &str, adv_time: &str, logs: &[String], extra: usize) -> Vec<i64> {
    let (play, advert) = (clock(play_time) as usize, clock(adv_time) as usize);
    let mut changes = vec![0; play + 1 + extra];
    for log in logs {
        changes[clock(&log[..8]) as usize] += 1;
        changes[clock(&log[9..]) as usize + extra] -= 1;
    }
    let (mut viewers, mut watched_by) = (0, vec![0; play + 1]);
    for second in 0..play {
        viewers += changes[second];
        watched_by[second + 1] = watched_by[second] + viewers;
    }
    (advert..=play).map(|end| watched_by[end] - watched_by[end - advert]).collect()
}

fn first_best(totals: &[i64]) -> String {
    // Of equal ones, `max_by_key` takes the last.
    time((0..totals.len()).rev().max_by_key(|&start| totals[start]).unwrap_or(0))
}

fn time(seconds: usize) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn counts_the_end(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    first_best(&totals(&play_time, &adv_time, &logs, 1))
}

fn takes_the_latest(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let totals = totals(&play_time, &adv_time, &logs, 0);
    time((0..totals.len()).max_by_key(|&start| totals[start]).unwrap_or(0))
}

fn misses_the_last_start(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let totals = totals(&play_time, &adv_time, &logs, 0);
    first_best(&totals[..totals.len() - 1])
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let longest = rng.pick(&[10, 10, 10, 30, 30, 200, 200, 4000, 8000, LONGEST]);
    let play = if size.is_largest() { LONGEST } else { 1 + rng.index(longest) };
    let advert = 1 + rng.index(play);
    let count = size.count(rng, 1, 300_000);
    json!([time(play), time(advert), random_logs(rng, count, play)])
}

/// The best total is between 2^31 and 2^32, and others are below.
fn past_32_bits(rng: &mut Rng, _: Size) -> Json {
    json!([time(LONGEST), time(150_000), random_logs(rng, 45_000, LONGEST)])
}

fn random_logs(rng: &mut Rng, count: usize, play: usize) -> Vec<String> {
    let log = |_| {
        let (one, other) = (rng.index(play), rng.index(play));
        format!("{}-{}", time(one.min(other)), time(one.max(other) + 1))
    };
    (0..count).map(log).collect()
}

fn lengthens_the_first(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let mut totals = totals(&play_time, &adv_time, &logs, 0);
    totals[0] +=
        logs.iter().filter(|log| log[..8] <= *adv_time && *adv_time < log[9..]).count() as i64;
    first_best(&totals)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::clock;

    /// Adds up each log's overlap with the advert, at each start.
    fn brute_force(play_time: String, adv_time: String, logs: Vec<String>) -> Option<String> {
        let (play, advert) = (clock(&play_time), clock(&adv_time));
        let total = |start: i64| -> i64 {
            let overlap =
                |log: &String| clock(&log[9..]).min(start + advert) - clock(&log[..8]).max(start);
            logs.iter().map(|log| overlap(log).max(0)).sum()
        };
        let starts = (play <= 200).then_some(0..=play - advert)?;
        Some(super::time(starts.min_by_key(|&start| -total(start))? as usize))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
