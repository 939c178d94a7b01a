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
const NEXT_MAY_BE_FINISHED: Mistake = Mistake::new(
    "next-may-be-finished",
    "마지막으로 먹은 음식의 다음 음식을, 이미 다 먹은 것이어도 답으로 내는",
    "answer with the food after the last one eaten, even if that food is finished",
);
const COUNTS_IN_ORDER_OF_TIME: Mistake = Mistake::new(
    "counts-in-order-of-time",
    "남은 음식을 번호 순이 아니라 먹는 데 걸리는 시간 순으로 세는",
    "count through the foods that are left in order of their times, and not of their numbers",
);
const PLACE_AMONG_THE_REST: Mistake = Mistake::new(
    "place-among-the-rest",
    "음식의 원래 번호가 아니라 남은 음식 중 몇 번째인지를 반환하는",
    "return a food's place among those that are left, and not its own number",
);
const NOTHING_LEFT: Mistake = Mistake::new(
    "nothing-left",
    "k초 안에 음식을 모두 먹어 남은 음식이 없는 경우를 처리하지 못하는",
    "fail when no food is left after k seconds",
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
        .missed_case(NOTHING_LEFT, |food_times: Vec<i64>, k: i64| spare_time(food_times, k) >= 0)
        .mistake(NEXT_MAY_BE_FINISHED, next_may_be_finished)
        .mistake(COUNTS_IN_ORDER_OF_TIME, counts_in_order_of_time)
        .mistake(PLACE_AMONG_THE_REST, |food_times: Vec<i64>, k: i64| {
            last_round(&food_times, k).map_or(-1, |(_, place)| place as i64 + 1)
        })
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

fn next_may_be_finished(food_times: Vec<i64>, k: i64) -> i64 {
    let count = food_times.len() as i64;
    if food_times.iter().sum::<i64>() <= k { -1 } else { solution(food_times, k - 1) % count + 1 }
}

fn counts_in_order_of_time(food_times: Vec<i64>, k: i64) -> i64 {
    let Some((mut left, place)) = last_round(&food_times, k) else { return -1 };
    left.sort_by_key(|&i| food_times[i]);
    left[place] as i64 + 1
}

/// The foods of the round that is cut short, and the place of the next one among them.
fn last_round(food_times: &[i64], k: i64) -> Option<(Vec<usize>, usize)> {
    let eaten_in = |rounds: i64| food_times.iter().map(|&time| time.min(rounds)).sum::<i64>();
    let round = least_enough(1, 100_000_000, |rounds| eaten_in(rounds) > k);
    let left = food_times.iter().positions(|&time| time >= round).collect();
    (eaten_in(round) > k).then(|| (left, (k - eaten_in(round - 1)) as usize))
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
