//! A busiest second can be slid until it starts where a request ends, so try each end. O(n²).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::{clock, number};

const INPUT: &str = r#"
    lines = list 1..2000 of "2016-09-15 {("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9}:{0..5}{0..9}.{text 3 of "0-9"} {("{0..3}s" | "{0..3}.{text 1..3 of "0-9"}s")}"
"#;
const PROMISE: Promise = Promise {
    ko: "로그는 응답완료시간의 오름차순이어야 하고, 처리시간은 0.001초 이상 3초 이하여야 합니다.",
    en: "The lines must be in order of their end, and each must take from 0.001 to 3 seconds.",
};
const DAY: i64 = 24 * 60 * 60 * 1000;

const OFF_BY_A_MILLISECOND: Mistake = Mistake::new(
    "off-by-a-millisecond",
    "1초 구간이나 처리시간의 경계를 0.001초 어긋나게 잡는",
    "be a millisecond off at the edge of a second or of a request",
);
const STOPS_AT_A_LATE_START: Mistake = Mistake::new(
    "stops-at-a-late-start",
    "구간보다 늦게 시작한 로그를 만나면 그 뒤의 로그는 더 일찍 시작했어도 세지 않는",
    "stop counting at a request that starts too late, though a later line may start earlier",
);
const MISSES_SPANNING_REQUESTS: Mistake = Mistake::new(
    "misses-spanning-requests",
    "1초 구간보다 먼저 시작해서 구간이 지난 뒤에 끝나는 요청을 세지 않는",
    "leave out a request that starts before a second and ends after it",
);
const TRIES_ONLY_STARTS: Mistake = Mistake::new(
    "tries-only-starts",
    "요청이 시작하는 시각부터의 1초 구간만 살펴보는",
    "try only the seconds that begin where a request starts",
);
const SAME_INSTANT_ONLY: Mistake = Mistake::new(
    "same-instant-only",
    "1초 동안이 아니라 같은 순간에 처리 중인 요청만 세는",
    "count the requests that run at one instant, and not within one second",
);
const DROPS_FRACTION: Mistake = Mistake::new(
    "drops-fraction",
    "처리시간의 소수점 아래를 버리는",
    "drop the fraction of the time that a request takes",
);

pub fn listing() -> Listing {
    Listing::programmers(17676, "[1차] 추석 트래픽", solution)
        .level(3)
        .input(INPUT)
        .example(r#"["2016-09-15 01:00:04.001 2.0s","2016-09-15 01:00:07.000 2s"]"#, "1")
        .example(r#"["2016-09-15 01:00:04.002 2.0s","2016-09-15 01:00:07.000 2s"]"#, "2")
        .example(
            r#"["2016-09-15 20:59:57.421 0.351s","2016-09-15 20:59:58.233 1.181s",
                "2016-09-15 20:59:58.299 0.8s","2016-09-15 20:59:58.688 1.041s",
                "2016-09-15 20:59:59.591 1.412s","2016-09-15 21:00:00.464 1.466s",
                "2016-09-15 21:00:00.741 1.581s","2016-09-15 21:00:00.748 2.31s",
                "2016-09-15 21:00:00.966 0.381s","2016-09-15 21:00:02.066 2.62s"]"#,
            "7",
        )
        .validator(is_legal, PROMISE)
        .generator(traffic)
        .mistake(OFF_BY_A_MILLISECOND, |lines: Vec<String>| busiest(&lines, 999))
        .mistake(OFF_BY_A_MILLISECOND, |lines: Vec<String>| busiest(&lines, 1001))
        .mistake(STOPS_AT_A_LATE_START, stops_at_a_late_start)
        .mistake(MISSES_SPANNING_REQUESTS, |lines: Vec<String>| misses_spanning(&lines, &[1]))
        .mistake(MISSES_SPANNING_REQUESTS, |lines: Vec<String>| misses_spanning(&lines, &[0, 1]))
        .mistake(TRIES_ONLY_STARTS, tries_only_starts)
        .mistake(SAME_INSTANT_ONLY, |lines: Vec<String>| busiest(&lines, 1))
        .mistake(DROPS_FRACTION, |lines: Vec<String>| {
            solution(lines.iter().map(|line| line[..25].to_owned()).collect())
        })
}

fn solution(lines: Vec<String>) -> usize {
    busiest(&lines, 1000)
}

fn busiest(lines: &[String], window: i64) -> usize {
    let requests = requests(lines);
    let mut most = 0;
    for (i, [_, end]) in requests.iter().enumerate() {
        most = most.max(requests[i..].iter().filter(|[start, _]| *start < end + window).count());
    }
    most
}

/// The first and the last millisecond of each.
fn requests(lines: &[String]) -> Vec<[i64; 2]> {
    let mut requests = Vec::new();
    for line in lines {
        let end = clock(&line[11..19]) * 1000 + number(&line[20..23]);
        let taken = line[24..].trim_end_matches('s');
        let length = number(&format!("{:0<4}", taken.replace('.', "")));
        requests.push([end - length + 1, end]);
    }
    requests
}

fn stops_at_a_late_start(lines: Vec<String>) -> usize {
    let requests = requests(&lines);
    let mut most = 0;
    for (i, [_, end]) in requests.iter().enumerate() {
        most = most.max(requests[i..].iter().take_while(|[start, _]| *start < end + 1000).count());
    }
    most
}

/// Tries a second from these `edges` of each request: 0 is its start, and 1 its end.
fn misses_spanning(lines: &[String], edges: &[usize]) -> usize {
    let (requests, mut most) = (requests(lines), 0);
    for request in &requests {
        for &edge in edges {
            let second = request[edge]..request[edge] + 1000;
            let is_seen = |[start, end]: &&[i64; 2]| second.contains(start) || second.contains(end);
            most = most.max(requests.iter().filter(is_seen).count());
        }
    }
    most
}

fn tries_only_starts(lines: Vec<String>) -> usize {
    let (requests, mut most) = (requests(&lines), 0);
    for &[from, _] in &requests {
        let during = requests.iter().filter(|&&[start, end]| start < from + 1000 && end >= from);
        most = most.max(during.count());
    }
    most
}

fn is_legal(lines: Vec<String>) -> bool {
    let requests = requests(&lines);
    requests.is_sorted_by_key(|[_, end]| end)
        && requests.iter().all(|[start, end]| (0..3000).contains(&(end - start)))
}

/// Requests close together, many of which just share a second with an earlier one, or just do not.
fn traffic(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 2000);
    let (span, any) = (count as i64 * rng.pick(&[100, 1000, 3000]), rng.between(0, DAY));
    let first = rng.pick(&[0, any, any, any / 3_600_000 * 3_600_000 - span / 2, DAY - span]);
    let mut requests: Vec<[i64; 2]> = Vec::new();
    for _ in 0..count {
        let unit = rng.pick(&[1, 1, 10, 100, 1000]);
        let length = unit * rng.between(1, 3000 / unit);
        let end = if !requests.is_empty() && rng.chance(40) {
            rng.pick(&requests)[0] + rng.between(998, 999) + length
        } else {
            first + rng.between(0, span)
        };
        requests.push([end.clamp(0, DAY - 1), length]);
    }
    requests.sort_by_key(|&[end, _]| end);
    json!([requests.into_iter().map(written).collect::<Vec<_>>()])
}

fn written([end, length]: [i64; 2]) -> String {
    let (hour, minute, second) = (end / 3_600_000, end / 60_000 % 60, end / 1000 % 60);
    let taken = length as f64 / 1000.0;
    format!("2016-09-15 {hour:02}:{minute:02}:{second:02}.{:03} {taken}s", end % 1000)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries a second from every millisecond.
    fn brute_force(lines: Vec<String>) -> Option<usize> {
        let requests = super::requests(&lines);
        let (first, last) = (requests[0][1] - 1000, requests.last()?[1]);
        if (last - first) * lines.len() as i64 > 100_000 {
            return None;
        }
        let during =
            |from: i64| requests.iter().filter(|it| it[0] <= from + 999 && it[1] >= from).count();
        (first..=last).map(during).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
