//! Compare each weekday's arrival with the deadline, in minutes. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    schedules = list 1..1000 of 700..1100
    timelogs = list len(schedules) of list 7 of 600..2359
    startday = 1..7
";
const REAL_TIMES: Promise = Promise {
    ko: "모든 시각의 분은 59 이하입니다",
    en: "the minutes of every time are at most 59",
};

const NO_CARRY: Mistake = Mistake::new(
    "no-carry",
    "10분을 더해 60분 이상이 되어도 다음 시로 넘기지 않는",
    "add 10 minutes without carrying into the next hour",
);
const NO_CARRY_AT_SIXTY: Mistake = Mistake::new(
    "no-carry-at-sixty",
    "10분을 더해 정확히 60분이 될 때 다음 시로 넘기지 않는",
    "fail to carry into the next hour when the minutes come to exactly 60",
);
const SUNDAY_COUNTS: Mistake =
    Mistake::new("sunday-counts", "일요일을 평일처럼 다루는", "treat Sunday as a working day");
const LAST_SATURDAY_COUNTS: Mistake = Mistake::new(
    "last-saturday-counts",
    "일요일에 시작하면 마지막 날인 토요일을 평일처럼 다루는",
    "treat the closing Saturday as a working day when the week starts on Sunday",
);

type Week = [i64; 7];

pub fn listing() -> Listing {
    // Days are counted on from `startday`, so 13 is the second Saturday.
    const WEEKEND: &[usize] = &[6, 7, 13];
    Listing::programmers(388351, "유연근무제", winners(deadline, WEEKEND))
        .level(1)
        .input(INPUT)
        .validator(has_real_times, REAL_TIMES)
        .generator(near_the_deadline)
        .example(
            "[700,800,1100], [[710,2359,1050,700,650,631,659],[800,801,805,800,759,810,809],\
             [1105,1001,1002,600,1059,1001,1100]], 5",
            "3",
        )
        .example(
            "[730,855,700,720], [[710,700,650,735,700,931,912],[908,901,805,815,800,831,835],\
             [705,701,702,705,710,710,711],[707,731,859,913,934,931,905]], 1",
            "2",
        )
        .mistake(NO_CARRY, winners(|schedule| schedule + 10, WEEKEND))
        .mistake(NO_CARRY_AT_SIXTY, winners(deadline_with_minute_sixty, WEEKEND))
        .mistake(SUNDAY_COUNTS, winners(deadline, &[6, 13]))
        .mistake(LAST_SATURDAY_COUNTS, winners(deadline, &[6, 7]))
}

/// The solution, given its two rules.
fn winners(
    deadline: fn(i64) -> i64,
    days_off: &'static [usize],
) -> impl Fn(Vec<i64>, Vec<Week>, usize) -> i64 {
    move |schedules, timelogs, startday| {
        let mut winners = 0;
        for (schedule, week) in schedules.into_iter().zip(timelogs) {
            if (0..7).all(|i| days_off.contains(&(startday + i)) || week[i] <= deadline(schedule)) {
                winners += 1;
            }
        }
        winners
    }
}

fn deadline(schedule: i64) -> i64 {
    later(schedule, 10)
}

fn later(time: i64, by: i64) -> i64 {
    let minutes = time / 100 * 60 + time % 100 + by;
    minutes / 60 * 100 + minutes % 60
}

fn deadline_with_minute_sixty(schedule: i64) -> i64 {
    if schedule % 100 == 50 { schedule + 10 } else { deadline(schedule) }
}

fn has_real_times(schedules: Vec<i64>, timelogs: Vec<Week>) -> bool {
    schedules.iter().chain(timelogs.iter().flatten()).all(|time| time % 100 < 60)
}

/// Each worker is late on at most two days, often by one minute.
fn near_the_deadline(rng: &mut Rng, size: Size) -> Json {
    let (mut schedules, mut timelogs) = (Vec::new(), Vec::new());
    for _ in 0..size.count(rng, 1, 1000) {
        let any_minute = rng.between(0, 59);
        let minute = rng.pick(&[0, 49, 50, 59, any_minute, any_minute]);
        let schedule = 1100.min(rng.between(7, 11) * 100 + minute);
        let mut week = [0; 7];
        for arrival in &mut week {
            let in_time = if rng.chance(20) { 10 } else { rng.between(-60, 10) };
            *arrival = later(schedule, in_time);
        }
        for _ in 0..rng.index(3) {
            let late = 10 + i64::from(rng.magnitude(769));
            week[rng.index(7)] = later(schedule, late);
        }
        schedules.push(schedule);
        timelogs.push(week);
    }
    json!([schedules, timelogs, rng.roll(1..=7)])
}
