//! Minute by minute, the least power that leads to each temperature. O(minutes × degrees).

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = "
    temperature = -10..40
    t1 = -10..39
    t2 = t1+1..40
    where temperature < t1 or temperature > t2
    a = 1..100
    b = 1..100
    onboard = list 2..1000 of 0..1
";

const PROMISE: Promise = Promise {
    ko: "0분에는 승객이 없고, 승객이 한 번은 타며, 그때까지 쾌적한 온도를 만들 수 있어야 합니다.",
    en: "Someone must board, not at minute 0, and late enough for the car to be comfortable by \
         then.",
};

const PAYS_TO_WAIT: Mistake = Mistake::new(
    "pays-to-wait",
    "실내온도가 실외온도와 같을 때 에어컨을 꺼 두면 그대로 유지된다는 것을 놓치는",
    "overlook that the car stays at the outside temperature for free",
);

pub fn listing() -> Listing {
    Listing::programmers(214289, "에어컨", solution)
        .level(3)
        .input(INPUT)
        .example("28, 18, 26, 10, 8, [0,0,1,1,1,1,1]", "40")
        .example("-10, -5, 5, 5, 1, [0,0,0,0,0,1,0]", "25")
        .example("11, 8, 10, 10, 1, [0,1,1,1,1,1,1,0,0,0,1,1]", "20")
        .example("11, 8, 10, 10, 100, [0,1,1,1,1,1,1,0,0,0,1,1]", "60")
        .validator(is_legal, PROMISE)
        .generator(ride)
        .mistake(PAYS_TO_WAIT, |temperature, t1, t2, a, b, onboard| {
            least_power(temperature, [t1, t2], [a, b], onboard, b)
        })
}

fn solution(temperature: i64, t1: i64, t2: i64, a: i64, b: i64, onboard: Vec<u8>) -> i64 {
    least_power(temperature, [t1, t2], [a, b], onboard, 0)
}

fn least_power(
    outside: i64,
    [t1, t2]: [i64; 2],
    [a, b]: [i64; 2],
    onboard: Vec<u8>,
    waiting_cost: i64,
) -> i64 {
    let mut powers = BTreeMap::from([(outside, 0)]);
    for &passenger in &onboard[1..] {
        let allowed = if passenger == 1 { t1..=t2 } else { -10..=40 };
        for (inside, power) in std::mem::take(&mut powers) {
            let off = if inside == outside {
                (inside, waiting_cost)
            } else {
                (inside + (outside - inside).signum(), 0)
            };
            for (next, cost) in [off, (inside, b), (inside - 1, a), (inside + 1, a)] {
                if allowed.contains(&next) {
                    let least = powers.entry(next).or_insert(i64::MAX);
                    *least = (power + cost).min(*least);
                }
            }
        }
    }
    powers.into_values().min().unwrap_or(0)
}

fn is_legal(temperature: i64, t1: i64, t2: i64, _a: i64, _b: i64, onboard: Vec<u8>) -> bool {
    let degrees = (t1 - temperature).max(temperature - t2);
    onboard
        .iter()
        .position(|&passenger| passenger == 1)
        .is_some_and(|minute| minute as i64 >= degrees)
}

fn ride(rng: &mut Rng, size: Size) -> Json {
    let (farthest, widest) = rng.pick(&[(2, 2), (3, 6), (10, 15), (49, 49)]);
    let degrees = rng.between(1, farthest);
    let width = rng.between(1, widest.min(50 - degrees));
    let any_lowest = rng.between(-10, 40 - degrees - width);
    let lowest = rng.pick(&[-10, 40 - degrees - width, any_lowest, any_lowest]);
    let (temperature, t1) = if rng.chance(50) {
        (lowest, lowest + degrees)
    } else {
        (lowest + width + degrees, lowest)
    };
    let mut onboard = vec![0; (degrees + rng.between(0, 2)) as usize];
    let (mut passenger, change) = (1, rng.pick(&[10, 30, 60]));
    for _ in 0..size.count(rng, 1, 1000 - onboard.len()) {
        onboard.push(passenger);
        passenger ^= u8::from(rng.chance(change));
    }
    let dearest = rng.pick(&[10, 100]);
    json!([temperature, t1, t1 + width, rng.roll(1..=dearest), rng.roll(1..=dearest), onboard])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::costs_from;

    /// Dijkstra's search over minutes and temperatures, with no bound on the temperature.
    fn brute_force(
        outside: i64,
        t1: i64,
        t2: i64,
        a: i64,
        b: i64,
        onboard: Vec<u8>,
    ) -> Option<i64> {
        if onboard.len() > 25 {
            return None;
        }
        let powers = costs_from((0, outside), |&(minute, inside): &(usize, i64)| {
            let mut moves = vec![
                (inside - 1, a),
                (inside, b),
                (inside + 1, a),
                (outside.clamp(inside - 1, inside + 1), 0),
            ];
            moves.retain(|(next, _)| {
                onboard.get(minute + 1).is_some_and(|&on| on == 0 || (t1..=t2).contains(next))
            });
            moves.into_iter().map(move |(next, cost)| ((minute + 1, next), cost))
        });
        powers
            .into_iter()
            .filter(|((minute, _), _)| minute + 1 == onboard.len())
            .map(|(_, power)| power)
            .min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
