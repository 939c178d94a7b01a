//! Try each second until all the lights are back at their start together. O(n × lcm of the cycles).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::gcd;

const INPUT: &str = "signals = list 2..5 of [G = 1..18, Y = 1..19-G, R = 1..20-G-Y]";

const GIVES_UP_EARLY: Mistake = Mistake::new(
    "gives-up-early",
    "정해 둔 시각까지만 확인해서 그보다 늦은 정전을 놓치는",
    "look only up to a fixed time, and miss a blackout that comes later",
);

pub fn listing() -> Listing {
    Listing::programmers(468371, "노란불 신호등", solution)
        .level(1)
        .input(INPUT)
        .example("[[2,1,2],[5,1,1]]", "13")
        .example("[[2,3,2],[3,1,3],[2,1,1]]", "11")
        .example("[[3,3,3],[5,4,2],[2,1,2]]", "193")
        .example("[[1,1,4],[2,1,3],[3,1,2],[4,1,1]]", "-1")
        .shape("late-blackout", Scope::Aimed, late_blackout)
        .shape("latest-blackout", Scope::Large, late_blackout)
        .mistake(GIVES_UP_EARLY, |signals: Vec<[i64; 3]>| blackout_within(&signals, 1000))
        .mistake(GIVES_UP_EARLY, |signals: Vec<[i64; 3]>| blackout_within(&signals, 10_000))
        .mistake(GIVES_UP_EARLY, |signals: Vec<[i64; 3]>| blackout_within(&signals, 100_000))
}

fn solution(signals: Vec<[i64; 3]>) -> i64 {
    blackout_within(&signals, i64::MAX)
}

fn blackout_within(signals: &[[i64; 3]], limit: i64) -> i64 {
    let mut period = 1;
    for signal in signals {
        let cycle: i64 = signal.iter().sum();
        period *= cycle / gcd(period, cycle);
    }
    let is_blackout = |second: &i64| {
        signals.iter().all(|&[green, yellow, red]| {
            (green..green + yellow).contains(&((second - 1) % (green + yellow + red)))
        })
    };
    (1..=period.min(limit)).find(is_blackout).unwrap_or(-1)
}

/// Cycles with no common factor, each with one second of yellow.
fn late_blackout(rng: &mut Rng, size: Size) -> Json {
    let mut cycles = rng.pick(&[[19, 17, 16, 15, 13], [20, 19, 17, 13, 11], [19, 18, 17, 13, 7]]);
    rng.shuffle(&mut cycles);
    let mut signals = Vec::new();
    for cycle in &cycles[..size.count(rng, 3, 5)] {
        let green = rng.between(1, cycle - 2);
        signals.push([green, 1, cycle - 1 - green]);
    }
    json!([signals])
}
