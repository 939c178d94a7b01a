//! Fill the shuttles in order. Come when the last one does, or if it is full, a minute before its
//! last passenger. O(crew log crew).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::clock;

const INPUT: &str = r#"
    n = 1..10
    t = 1..60
    m = 1..45
    timetable = list 1..2000 of ("00:0{1..9}" | "00:{1..5}{0..9}"
        | "{("0{1..9}" | "1{0..9}" | "2{0..3}")}:{0..5}{0..9}")
"#;
const FIRST_SHUTTLE: i64 = 9 * 60;

const ASSUMES_FULL_SHUTTLES: Mistake = Mistake::new(
    "assumes-full-shuttles",
    "앞선 셔틀이 빈자리를 남기고 떠나는 경우를 고려하지 않는",
    "assume that no earlier shuttle leaves with empty seats",
);
const JUST_IN_TIME: Mistake = Mistake::new(
    "just-in-time",
    "셔틀과 같은 시각에 도착한 크루를 태우지 않는",
    "leave behind the crew who come at the same minute as a shuttle",
);
const UNSORTED: Mistake = Mistake::new(
    "unsorted",
    "크루를 도착한 순서가 아니라 timetable에 적힌 순서대로 태우는",
    "board the crew in the order of the list, and not of their arrival",
);
const MISSES_EMPTY_SHUTTLES: Mistake = Mistake::new(
    "misses-empty-shuttles",
    "크루가 다 타고 난 뒤에 오는 빈 셔틀을 고려하지 않는",
    "overlook the empty shuttles that come after the last of the crew has boarded",
);
const BOARDS_TWICE: Mistake = Mistake::new(
    "boards-twice",
    "이미 셔틀을 타고 떠난 크루를 다음 셔틀에 또 태우는",
    "put crew who have already left on the next shuttle too",
);

pub fn listing() -> Listing {
    Listing::programmers(17678, "[1차] 셔틀버스", solution)
        .level(3)
        .other_names(&["셔틀버스"])
        .input(INPUT)
        .example(r#"1, 1, 5, ["08:00","08:01","08:02","08:03"]"#, r#""09:00""#)
        .example(r#"2, 10, 2, ["09:10","09:09","08:00"]"#, r#""09:09""#)
        .example(r#"2, 1, 2, ["09:00","09:00","09:00","09:00"]"#, r#""08:59""#)
        .example(r#"1, 1, 5, ["00:01","00:01","00:01","00:01","00:01"]"#, r#""00:00""#)
        .example(r#"1, 1, 1, ["23:59"]"#, r#""09:00""#)
        .example(
            r#"10, 60, 45, ["23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59",
               "23:59","23:59","23:59","23:59","23:59","23:59","23:59","23:59"]"#,
            r#""18:00""#,
        )
        .shape("rush-hour", Scope::Aimed, rush_hour)
        .shape("long-rush-hour", Scope::Random, rush_hour)
        .mistake(ASSUMES_FULL_SHUTTLES, assumes_full_shuttles)
        .mistake(JUST_IN_TIME, |n, t, m, timetable| latest(n, t, m, &queue(timetable), i64::lt))
        .mistake(UNSORTED, |n, t, m, timetable: Vec<String>| {
            latest(n, t, m, &timetable.iter().map(|time| clock(time)).collect_vec(), i64::le)
        })
        .mistake(MISSES_EMPTY_SHUTTLES, |n, t, m, timetable| {
            stops_with_the_crew(n, t, m, &queue(timetable), false)
        })
        .mistake(MISSES_EMPTY_SHUTTLES, |n, t, m, timetable| {
            stops_with_the_crew(n, t, m, &queue(timetable), true)
        })
        .mistake(BOARDS_TWICE, |n, t, m, timetable| boards_twice(n, t, m, &queue(timetable)))
}

fn solution(n: i64, t: i64, m: usize, timetable: Vec<String>) -> String {
    latest(n, t, m, &queue(timetable), i64::le)
}

fn queue(timetable: Vec<String>) -> Vec<i64> {
    timetable.iter().map(|time| clock(time)).sorted().collect()
}

fn latest(
    n: i64,
    t: i64,
    m: usize,
    mut queue: &[i64],
    is_in_time: fn(&i64, &i64) -> bool,
) -> String {
    let mut latest = 0;
    for shuttle in 0..n {
        let leaves = FIRST_SHUTTLE + shuttle * t;
        let boarding = queue.iter().take(m).take_while(|came| is_in_time(came, &leaves)).count();
        latest = if boarding < m { leaves } else { queue[m - 1] - 1 };
        queue = &queue[boarding..];
    }
    written(latest)
}

fn written(minutes: i64) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

fn assumes_full_shuttles(n: i64, t: i64, m: usize, timetable: Vec<String>) -> String {
    let last_shuttle = FIRST_SHUTTLE + (n - 1) * t;
    let last_seat = queue(timetable).get(n as usize * m - 1).copied();
    written(last_seat.map_or(last_shuttle, |came| last_shuttle.min(came - 1)))
}

/// About as many crew as seats, who come while the shuttles run.
fn rush_hour(rng: &mut Rng, size: Size) -> Json {
    let (n, m) = (size.count(rng, 1, 10) as i64, size.count(rng, 1, 45).div_ceil(2) as i64);
    let t = rng.pick(&[1, 2, 10, 25, 60]);
    let mut timetable = Vec::new();
    for _ in 0..rng.between(1, 2 * n * m) {
        let off = rng.pick(&[0, 0, 1, -1, -t / 2]);
        timetable.push(written(FIRST_SHUTTLE + t * rng.between(-1, n) + off));
    }
    json!([n, t, m, timetable])
}

/// Ends at the last shuttle that anybody boards, or only once nobody at all is left.
fn stops_with_the_crew(n: i64, t: i64, m: usize, queue: &[i64], waits_for_all: bool) -> String {
    let (mut gone, mut shuttles) = (0, n);
    for shuttle in 0..n {
        let leaves = FIRST_SHUTTLE + shuttle * t;
        let boarding = queue[gone..].iter().take(m).filter(|&&came| came <= leaves).count();
        gone += boarding;
        if boarding > 0 && (!waits_for_all || gone == queue.len()) {
            shuttles = shuttle + 1;
        }
    }
    latest(shuttles, t, m, queue, i64::le)
}

/// The last passenger of a full shuttle stays at the head of the queue.
fn boards_twice(n: i64, t: i64, m: usize, mut queue: &[i64]) -> String {
    let mut latest = 0;
    for shuttle in 0..n {
        let leaves = FIRST_SHUTTLE + shuttle * t;
        let boarding = queue.iter().take(m).filter(|&&came| came <= leaves).count();
        latest = if boarding < m { leaves } else { queue[m - 1] - 1 };
        queue = &queue[boarding.min(m - 1)..];
    }
    written(latest)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::clock;

    /// Tries each minute: those ahead in the queue take the seats first.
    fn brute_force(n: i64, t: i64, m: usize, timetable: Vec<String>) -> Option<String> {
        let crew = timetable.iter().map(|time| clock(time)).collect_vec();
        let gets_a_seat = |&minute: &i64| {
            let mut gone = 0;
            (0..n).map(|shuttle| 540 + shuttle * t).any(|leaves| {
                let waiting =
                    crew.iter().filter(|&&came| came <= minute.min(leaves)).count() - gone;
                gone += waiting.min(m);
                minute <= leaves && waiting < m
            })
        };
        if crew.len() > 30 {
            return None;
        }
        (0..1440).rfind(gets_a_seat).map(super::written)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
