//! In twelve hours the second hand laps the minute hand 708 times and the hour hand 719 times, at
//! even intervals. The two laps end together only at twelve. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    h1 = 0..23
    m1 = 0..59
    s1 = 0..59
    h2 = h1..23
    m2 = 0..59
    s2 = 0..59
    where h1 * 3600 + m1 * 60 + s1 < h2 * 3600 + m2 * 60 + s2
";

const HOUR: i64 = 3600;
const NOON: i64 = 12 * HOUR;

const MISSES_FIRST_ALARM: Mistake = Mistake::new(
    "misses-first-alarm",
    "세기 시작하는 바로 그 시각에 울리는 알람을 빠뜨리는",
    "miss an alarm that rings at the very moment when the count starts",
);
const NOON_TWICE: Mistake = Mistake::new(
    "noon-twice",
    "세 바늘이 모두 겹치는 12시 정각의 알람을 두 번으로 세는",
    "count two alarms at noon, when all three hands meet",
);

pub fn listing() -> Listing {
    Listing::programmers(250135, "[PCCP 기출문제] 3번 / 아날로그 시계", solution)
        .level(2)
        .other_names(&["아날로그 시계"])
        .input(INPUT)
        .example("0, 5, 30, 0, 7, 0", "2")
        .example("12, 0, 0, 12, 0, 30", "1")
        .example("0, 6, 1, 0, 6, 6", "0")
        .example("11, 59, 30, 12, 0, 0", "1")
        .example("11, 58, 59, 11, 59, 0", "1")
        .example("1, 5, 5, 1, 5, 6", "2")
        .example("0, 0, 0, 23, 59, 59", "2852")
        .shape("near-the-hour", Scope::Aimed, near_the_hour)
        .mistake(MISSES_FIRST_ALARM, |h1, m1, s1, h2, m2, s2| {
            let start = seconds(h1, m1, s1);
            alarms_after(start, seconds(h2, m2, s2)) + i64::from(start % NOON == 0)
        })
        .mistake(NOON_TWICE, |h1, m1, s1, h2, m2, s2| {
            solution(h1, m1, s1, h2, m2, s2) + i64::from(h1 < 12 && h2 >= 12)
        })
}

fn solution(h1: i64, m1: i64, s1: i64, h2: i64, m2: i64, s2: i64) -> i64 {
    let start = seconds(h1, m1, s1);
    // Of the whole seconds, only those on the hour ring.
    alarms_after(start, seconds(h2, m2, s2)) + i64::from(start % HOUR == 0)
}

fn seconds(hour: i64, minute: i64, second: i64) -> i64 {
    hour * HOUR + minute * 60 + second
}

fn alarms_after(start: i64, end: i64) -> i64 {
    let since_midnight = |time: i64| time * 708 / NOON + time * 719 / NOON - time / NOON;
    since_midnight(end) - since_midnight(start)
}

fn near_the_hour(rng: &mut Rng, _: Size) -> Json {
    let mut moment = || {
        let (hour, offset) = (rng.between(0, 24), rng.between(-90, 90));
        rng.pick(&[12, hour, hour]) * HOUR + rng.pick(&[-1, 0, 0, 1, offset])
    };
    let (one, other) = (moment(), moment());
    let start = one.min(other).clamp(0, 2 * NOON - 2);
    let end = one.max(other).clamp(start + 1, 2 * NOON - 1);
    json!([start, end].map(|time| [time / HOUR, time / 60 % 60, time % 60]).concat())
}

#[cfg(test)]
mod tests {
    use super::{NOON, seconds};
    use crate::catalogue::proof::Proof;

    /// Moves the hands a second at a time. A full turn is `NOON` units.
    fn brute_force(h1: i64, m1: i64, s1: i64, h2: i64, m2: i64, s2: i64) -> Option<i64> {
        let (start, end) = (seconds(h1, m1, s1), seconds(h2, m2, s2));
        let lead = |time: i64, speed: i64| (time * speed - time * 720).rem_euclid(NOON);
        let mut alarms = i64::from(lead(start, 1) == 0 || lead(start, 12) == 0);
        for time in start..end {
            let passes = |speed| i64::from((1..=720 - speed).contains(&lead(time, speed)));
            alarms += if time + 1 == NOON { 1 } else { passes(1) + passes(12) };
        }
        Some(alarms)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
