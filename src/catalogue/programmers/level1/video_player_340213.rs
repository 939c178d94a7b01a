//! Follows the commands in seconds, skipping the opening before the first and after each. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::clock;

const INPUT: &str = r#"
    video_len = "{0..5}{0..9}:{0..5}{0..9}"
    pos = "{0..5}{0..9}:{0..5}{0..9}"
    op_start = "{0..5}{0..9}:{0..5}{0..9}"
    op_end = "{0..5}{0..9}:{0..5}{0..9}"
    where pos <= video_len and op_start < op_end <= video_len
    commands = list 1..100 of ("prev" | "next")
"#;

const RUNS_PAST_THE_END: Mistake = Mistake::new(
    "runs-past-the-end",
    "동영상의 마지막 위치를 지나서도 앞으로 이동하는",
    "move on past the end of the video",
);
const OPENING_STARTS_LATE: Mistake = Mistake::new(
    "opening-starts-late",
    "재생 위치가 정확히 op_start일 때 오프닝을 건너뛰지 않는",
    "not skip the opening from exactly its start",
);
const STARTS_IN_THE_OPENING: Mistake = Mistake::new(
    "starts-in-the-opening",
    "처음 위치가 오프닝 구간일 때 건너뛰지 않고 첫 명령을 수행하는",
    "follow the first command without skipping the opening that it starts in",
);

pub fn listing() -> Listing {
    Listing::programmers(340213, "[PCCP 기출문제] 1번 / 동영상 재생기", solution)
        .level(1)
        .input(INPUT)
        .example(r#""34:33", "13:00", "00:55", "02:55", ["next","prev"]"#, r#""13:00""#)
        .example(r#""10:55", "00:05", "00:15", "06:55", ["prev","next","next"]"#, r#""06:55""#)
        .example(r#""07:22", "04:05", "00:15", "04:07", ["next"]"#, r#""04:17""#)
        .shape("close-times", Scope::Aimed, close_times)
        .mistake(RUNS_PAST_THE_END, |_: String, pos, op_start, op_end, commands| {
            solution("99:59".to_owned(), pos, op_start, op_end, commands)
        })
        .mistake(OPENING_STARTS_LATE, |video_len, pos, op_start: String, op_end, commands| {
            solution(video_len, pos, written(clock(&op_start) + 1), op_end, commands)
        })
        .mistake(STARTS_IN_THE_OPENING, moves_before_skipping)
}

fn solution(
    video_len: String,
    pos: String,
    op_start: String,
    op_end: String,
    commands: Vec<String>,
) -> String {
    let opening = clock(&op_start)..=clock(&op_end);
    let skip_opening = |now: i64| if opening.contains(&now) { *opening.end() } else { now };
    let mut now = skip_opening(clock(&pos));
    for command in commands {
        let step = if command == "next" { 10 } else { -10 };
        now = skip_opening((now + step).clamp(0, clock(&video_len)));
    }
    written(now)
}

fn written(seconds: i64) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// All four times lie within a few commands of each other, and often near the start.
fn close_times(rng: &mut Rng, size: Size) -> Json {
    // In steps of five seconds, commands often land just on an end of the opening.
    let (step, steps) = (rng.pick(&[1, 5]), rng.between(1, 25));
    let first = if rng.chance(50) { 0 } else { rng.between(0, 3599 - step * steps) };
    let op_start = rng.between(0, steps - 1);
    let times = [steps, rng.between(0, steps), op_start, rng.between(op_start + 1, steps)];
    let [video_len, pos, op_start, op_end] = times.map(|time| written(first + step * time));
    let commands: Vec<_> =
        (0..size.count(rng, 1, 100)).map(|_| rng.pick(&["prev", "next"])).collect();
    json!([video_len, pos, op_start, op_end, commands])
}

fn moves_before_skipping(
    video_len: String,
    pos: String,
    op_start: String,
    op_end: String,
    mut commands: Vec<String>,
) -> String {
    let step = if commands.remove(0) == "next" { 10 } else { -10 };
    let pos = written((clock(&pos) + step).clamp(0, clock(&video_len)));
    solution(video_len, pos, op_start, op_end, commands)
}
