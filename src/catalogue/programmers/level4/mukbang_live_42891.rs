//! Search for the number of whole rounds, and count on among the foods that outlast them.
//! O(n log t).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    food_times = list 1..200000 of 1..10^8
    k = 1..2*10^13
";

const JUST_FINISHED: Mistake = Mistake::new(
    "just-finished",
    "정확히 k초에 음식을 모두 먹는 경우를 처리하지 못하는",
    "fail when the last food is finished at exactly k seconds",
);

pub fn listing() -> Listing {
    Listing::programmers(42891, "무지의 먹방 라이브", solution)
        .level(4)
        .input(INPUT)
        .example("[3,1,2], 5", "1")
        .shape("short-meal", Scope::Aimed, meal)
        .shape("meal", Scope::Random, meal)
        .shape("longest-meal", Scope::Large, meal)
        .time_limits(EFFICIENCY_TEST)
        .missed_case(JUST_FINISHED, |food_times: Vec<i64>, k: i64| spare_time(food_times, k) == 0)
}

fn solution(food_times: Vec<i64>, k: i64) -> i64 {
    if food_times.iter().sum::<i64>() <= k {
        return -1;
    }
    let eaten_in = |rounds: i64| food_times.iter().map(|&time| time.min(rounds)).sum::<i64>();
    let round = least_enough(1, 100_000_000, |rounds| eaten_in(rounds) > k);
    let left = (0..food_times.len()).filter(|&i| food_times[i] >= round).collect_vec();
    left[(k - eaten_in(round - 1)) as usize] as i64 + 1
}

fn spare_time(food_times: Vec<i64>, k: i64) -> i64 {
    k - food_times.iter().sum::<i64>()
}

/// Mostly stopped in mid-meal, or just at its end.
fn meal(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 200000) as u32;
    let most = if size.is_largest() { 100_000_000 } else { rng.pick(&[3, 10, 1000, 100_000_000]) };
    let food_times = rng.rolls(count, 1..=most);
    let total: i64 = food_times.iter().map(|&time| i64::from(time)).sum();
    let any = rng.between(1, total);
    let k = if size.is_largest() {
        total - total / 100
    } else {
        rng.pick(&[any, any, any, total - 1, total])
    };
    json!([food_times, k.max(1)])
}
#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(food_times: Vec<i64>, k: usize) -> Option<i64> {
        let longest = *food_times.iter().max().filter(|&&time| time <= 1000)?;
        let eaten = |round: i64| (1..).zip(&food_times).filter(move |(_, time)| **time >= round);
        Some((1..=longest).flat_map(eaten).nth(k).map_or(-1, |(food, _)| food))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
