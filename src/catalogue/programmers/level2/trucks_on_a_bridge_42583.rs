//! A truck enters a second after the one before, or when enough earlier ones have left. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    bridge_length = 1..10000
    weight = 1..10000
    truck_weights = list 1..10000 of 1..weight
";

// The page allows 10^8 seconds, far more than the intended second-by-second queue can play in
// Python, so the trucks are few enough to cross in about a million.
const GENERATED: &str = "
    bridge_length = 1..10000
    weight = 1..10000
    truck_weights = list 1..min(10000, 1000000/bridge_length) of 1..weight
";

const TIME_RUNS_BACKWARDS: Mistake = Mistake::new(
    "time-runs-backwards",
    "이미 다리를 건넌 트럭을 뒤늦게 빼면서 시간을 과거로 되돌리는",
    "turn the clock back when it takes off a truck that has already crossed",
);
const WAITS_FOR_AN_EMPTY_BRIDGE: Mistake = Mistake::new(
    "waits-for-an-empty-bridge",
    "트럭을 묶음으로 보내고, 한 묶음이 모두 건널 때까지 다음 트럭을 올리지 않는",
    "send the trucks in groups, and let none on until the group before has all crossed",
);

pub fn listing() -> Listing {
    Listing::programmers(42583, "다리를 지나는 트럭", solution)
        .level(2)
        .input(INPUT)
        .generated(GENERATED)
        .example("2, 10, [7,4,5,6]", "8")
        .example("100, 100, [10]", "101")
        .example("100, 100, [10,10,10,10,10,10,10,10,10,10]", "110")
        .shape("largest-queue", Scope::Large, long_queue)
        .mistake(TIME_RUNS_BACKWARDS, |bridge_length: i64, weight: i64, trucks: Vec<i64>| {
            crossing(bridge_length, weight, trucks, |_, leaves_at| leaves_at)
        })
        .mistake(WAITS_FOR_AN_EMPTY_BRIDGE, crosses_in_groups)
}

fn solution(bridge_length: i64, weight: i64, truck_weights: Vec<i64>) -> i64 {
    crossing(bridge_length, weight, truck_weights, i64::max)
}

fn crossing(
    bridge_length: i64,
    weight: i64,
    truck_weights: Vec<i64>,
    wait: fn(i64, i64) -> i64,
) -> i64 {
    let mut leaves_at = Vec::new();
    let (mut now, mut load, mut oldest) = (0, 0, 0);
    for truck in &truck_weights {
        now += 1;
        load += truck;
        while load > weight {
            // The oldest truck that still counts may have left long ago.
            now = wait(now, leaves_at[oldest]);
            load -= truck_weights[oldest];
            oldest += 1;
        }
        leaves_at.push(now + bridge_length);
    }
    now + bridge_length
}

fn crosses_in_groups(bridge_length: i64, weight: i64, truck_weights: Vec<i64>) -> i64 {
    let (mut now, mut load) = (0, 0);
    for truck in truck_weights {
        if load + truck > weight {
            now += bridge_length;
            load = truck;
        } else {
            now += 1;
            load += truck;
        }
    }
    now + bridge_length
}

/// The most trucks, on a bridge short enough to allow them.
fn long_queue(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 10_000);
    json!([100, 10_000, rng.rolls(count as u32, 1..=10_000)])
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crate::catalogue::proof::Proof;

    /// Moves the whole bridge on, second by second.
    fn brute_force(bridge_length: usize, weight: i64, trucks: Vec<i64>) -> Option<usize> {
        if bridge_length > 100 {
            return None;
        }
        let (mut bridge, mut waiting) =
            (VecDeque::from(vec![0; bridge_length]), VecDeque::from(trucks));
        (1..).find(|_| {
            bridge.pop_front();
            let load: i64 = bridge.iter().sum();
            let fits = waiting.front().is_some_and(|truck| load + truck <= weight);
            bridge.push_back(if fits { waiting.pop_front().unwrap() } else { 0 });
            load == 0 && !fits
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
