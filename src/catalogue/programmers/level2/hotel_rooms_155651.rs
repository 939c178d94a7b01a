//! Counts the rooms in use or being cleaned at each minute, and takes the most. O(n × minutes).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::clock;

const INPUT: &str = r#"
    book_time = list 1..1000 of [
        start = "{("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9}",
        end = "{("{0..1}{0..9}" | "2{0..3}")}:{0..5}{0..9}",
        where start < end]
"#;

const DAY: usize = 24 * 60;
const CLEANING: usize = 10;

const HOUR_NOT_CARRIED: Mistake = Mistake::new(
    "hour-not-carried",
    "청소 시간 10분을 더해 60분이 넘어도 시(時)로 올리지 않는",
    "add the ten minutes of cleaning without carrying into the next hour",
);
const WRAPS_AT_MIDNIGHT: Mistake = Mistake::new(
    "wraps-at-midnight",
    "청소가 자정을 넘겨 끝나는 방을 같은 날 0시대에 비는 것으로 보는",
    "take a cleaning that ends after midnight to end early on the same day",
);
const NO_CLEANING: Mistake = Mistake::new(
    "no-cleaning",
    "퇴실 후 10분의 청소 시간을 빠뜨리는",
    "leave out the ten minutes of cleaning",
);
const READY_TOO_LATE: Mistake = Mistake::new(
    "ready-too-late",
    "청소가 끝나는 바로 그 시각에는 손님을 받지 못한다고 보는",
    "refuse a guest who comes at the very minute that the cleaning ends",
);
const COUNTS_OVERLAPS: Mistake = Mistake::new(
    "counts-overlaps",
    "한 예약과 겹치는 예약들은 서로 겹치지 않아도 모두 다른 방이 필요하다고 보는",
    "give a room of its own to each booking that overlaps some one booking, even if they do not \
     overlap each other",
);

pub fn listing() -> Listing {
    Listing::programmers(155651, "호텔 대실", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"[["15:00","17:00"],["16:40","18:20"],["14:20","15:20"],["14:10","19:20"],
                ["18:20","21:20"]]"#,
            "3",
        )
        .example(r#"[["09:10","10:10"],["10:20","12:20"]]"#, "1")
        .example(r#"[["10:20","12:30"],["10:20","12:30"],["10:20","12:30"]]"#, "3")
        .shape("short-stays", Scope::Aimed, short_stays)
        .shape("many-short-stays", Scope::Random, short_stays)
        .mistake(HOUR_NOT_CARRIED, does_not_carry)
        .mistake(WRAPS_AT_MIDNIGHT, |book_time| rooms(book_time, |end| (end + CLEANING) % DAY))
        .mistake(NO_CLEANING, |book_time| rooms(book_time, |end| end))
        .mistake(READY_TOO_LATE, |book_time| rooms(book_time, |end| end + CLEANING + 1))
        .mistake(COUNTS_OVERLAPS, counts_overlaps)
}

fn solution(book_time: Vec<[String; 2]>) -> usize {
    let mut busy = vec![0; DAY + CLEANING];
    for [start, end] in &book_time {
        for rooms in &mut busy[minutes(start)..minutes(end) + CLEANING] {
            *rooms += 1;
        }
    }
    busy.into_iter().max().unwrap_or(0)
}

fn minutes(time: &str) -> usize {
    clock(time) as usize
}

/// Gives each guest in turn any room that is ready. `ready` gives that minute from a stay's end.
fn rooms(mut book_time: Vec<[String; 2]>, ready: fn(usize) -> usize) -> usize {
    book_time.sort_unstable();
    let mut ready_at = Vec::new();
    for [start, end] in &book_time {
        let start = minutes(start);
        match ready_at.iter_mut().find(|minute| **minute <= start) {
            Some(minute) => *minute = ready(minutes(end)),
            None => ready_at.push(ready(minutes(end))),
        }
    }
    ready_at.len()
}

/// 10:55 is read as 1055, and 1065 comes before 1100.
fn does_not_carry(book_time: Vec<[String; 2]>) -> usize {
    rooms(book_time, |end| (end + CLEANING).min(end / 60 * 60 + 60))
}

fn counts_overlaps(book_time: Vec<[String; 2]>) -> usize {
    let stays: Vec<_> =
        book_time.iter().map(|[start, end]| (minutes(start), minutes(end) + CLEANING)).collect();
    let overlaps = |&(start, end): &(usize, usize)| {
        stays.iter().filter(|other| start < other.1 && other.0 < end).count()
    };
    stays.iter().map(overlaps).max().unwrap_or(0)
}

/// Stays so close together that the cleaning decides, at either end of the day or in its middle.
fn short_stays(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 1000);
    let window = DAY.min(15 * count);
    let opening = rng.pick(&[0, (DAY - window) / 2, DAY - window]);
    let mut bookings = Vec::new();
    for _ in 0..count {
        let start = opening + rng.index(window - 1);
        let end = (start + rng.magnitude(40) as usize).min(DAY - 1);
        bookings.push([start, end].map(|time| format!("{:02}:{:02}", time / 60, time % 60)));
    }
    json!([bookings])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(book_time: Vec<[String; 2]>) -> Option<usize> {
        Some(super::rooms(book_time, |end| end + super::CLEANING))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
