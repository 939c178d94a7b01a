//! Follow the rule in 64 bits, for 500 steps at most. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;

/// All the legal numbers that take 501 steps.
const JUST_TOO_LONG: [i64; 19] = [
    1056935, 5961611, 6035503, 6038975, 6054226, 6054227, 6060534, 6060535, 6060537, 6060543,
    6089151, 6173046, 6173047, 6173051, 6242415, 6341612, 6341613, 6341614, 7171017,
];

const ONE_STEP_TOO_MANY: Mistake = Mistake::new(
    "one-step-too-many",
    "작업을 500번이 아니라 501번까지 허용하는",
    "allow 501 steps, and not 500",
);

pub fn listing() -> Listing {
    Listing::programmers(12943, "콜라츠 추측", solution)
        .level(1)
        .input("num = 1..7999999")
        // The page can be read either way for a number that comes to 1 on the 500th step.
        .avoids(|num: i64| solution(num) == 500)
        .example("6", "8")
        .example("16", "4")
        .example("626331", "-1")
        .shape("long-way", Scope::Aimed, long_way)
        .mistake(ONE_STEP_TOO_MANY, |num: i64| steps(num, 501, |odd| odd * 3 + 1))
        .mistake(OVERFLOW.judge_accepts(), |num: i64| {
            steps(num, 500, |odd| ((odd * 3 + 1) as i32).into())
        })
        .mistake(OVERFLOW.judge_accepts(), halves_what_has_overflowed)
}

fn solution(num: i64) -> i64 {
    steps(num, 500, |odd| odd * 3 + 1)
}

fn steps(mut num: i64, most: i64, after_odd: fn(i64) -> i64) -> i64 {
    for steps in 0..=most {
        if num == 1 {
            return steps;
        }
        num = if num % 2 == 0 { num / 2 } else { after_odd(num) };
    }
    -1
}

/// The test `num % 2 == 1` takes a negative odd number for an even one.
fn halves_what_has_overflowed(num: i64) -> i64 {
    steps(num, 500, |odd| if odd < 0 { odd / 2 } else { ((odd * 3 + 1) as i32).into() })
}

/// A number that takes a step too many, or passes 32 bits on its way.
fn long_way(rng: &mut Rng, _size: Size) -> Json {
    if rng.chance(10) {
        return json!([rng.pick(&JUST_TOO_LONG)]);
    }
    loop {
        let num = rng.between(100_000, 7_999_999);
        if halves_what_has_overflowed(num) != solution(num) {
            return json!([num]);
        }
    }
}
