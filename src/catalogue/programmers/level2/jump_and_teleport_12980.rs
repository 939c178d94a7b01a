//! Doubling is free and appends a zero bit, so each one bit of N costs one step. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Rng, Scope, Size};
use crate::catalogue::mistake::LOST_DIGITS;

const INPUT: &str = "N = 1..10^9";

pub fn listing() -> Listing {
    Listing::programmers(12980, "점프와 순간 이동", solution)
        .level(2)
        .input(INPUT)
        .example("5", "2")
        .example("6", "2")
        .example("5000", "5")
        .shape("near-a-power-of-two", Scope::Aimed, near_a_power_of_two)
        .time_limits(EFFICIENCY_TEST)
        .mistake(LOST_DIGITS, |distance: i64| solution(distance as f32 as i64))
}

fn solution(distance: i64) -> u32 {
    distance.count_ones()
}

/// Where a logarithm in floating point may round the wrong way.
fn near_a_power_of_two(rng: &mut Rng, _: Size) -> Json {
    json!([(1 << rng.between(1, 29)) + rng.between(-1, 1)])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The least battery for each place in turn.
    fn brute_force(distance: usize) -> Option<u32> {
        if distance > 100_000 {
            return None;
        }
        let mut battery = vec![0];
        for place in 1..=distance {
            let jump = battery[place - 1] + 1;
            battery.push(if place % 2 == 0 { jump.min(battery[place / 2]) } else { jump });
        }
        Some(battery[distance])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
