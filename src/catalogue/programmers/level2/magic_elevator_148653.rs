//! From the last digit up, each is cleared by going down, or by going up and carrying one. Keeps
//! the least cost with a carry and without. O(digits).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "storey = 1..100000000";

const FIVE_GOES_WRONG: Mistake = Mistake::new(
    "five-goes-wrong",
    "어떤 자리의 숫자가 5일 때 올라갈지 내려갈지를 잘못 고르는",
    "choose the wrong direction at a digit of five",
);

pub fn listing() -> Listing {
    Listing::programmers(148653, "마법의 엘리베이터", solution)
        .level(2)
        .input(INPUT)
        .example("16", "6")
        .example("2554", "16")
        .shape("close-calls", Scope::Aimed, close_calls)
        .mistake(FIVE_GOES_WRONG, |storey| digit_by_digit(storey, |_| true))
        .mistake(FIVE_GOES_WRONG, |storey| digit_by_digit(storey, |_| false))
        .mistake(FIVE_GOES_WRONG, |storey| digit_by_digit(storey, |next| next > 5))
}

fn solution(mut storey: i64) -> i64 {
    // A carry into the last digit is one press of +1.
    let (mut plain, mut carrying) = (0, 1);
    while storey > 0 {
        let digit = storey % 10;
        (plain, carrying) = (
            (plain + digit).min(carrying + digit + 1),
            (plain + 10 - digit).min(carrying + 9 - digit),
        );
        storey /= 10;
    }
    plain.min(carrying + 1)
}

/// Digits at which up and down cost about the same, or a carry runs on.
fn close_calls(rng: &mut Rng, size: Size) -> Json {
    let digits = 0..size.count(rng, 1, 8);
    json!([digits.fold(0, |storey, _| 10 * storey + rng.pick(&[4, 5, 5, 6, 9]))])
}

fn digit_by_digit(mut storey: i64, goes_up_from_five: fn(i64) -> bool) -> i64 {
    let mut presses = 0;
    while storey > 0 {
        let digit = storey % 10;
        storey /= 10;
        presses += digit.min(10 - digit);
        if digit > 5 || digit == 5 && goes_up_from_five(storey % 10) {
            storey += 1;
        }
    }
    presses
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Presses every button from every floor, up to twice the highest that is asked about.
    fn brute_force(storey: usize) -> Option<usize> {
        if storey > 2000 {
            return None;
        }
        let mut presses = vec![None; 2 * storey + 10];
        presses[storey] = Some(0);
        let mut waiting = std::collections::VecDeque::from([storey]);
        while let Some(floor) = waiting.pop_front() {
            for button in [1, -1, 10, -10, 100, -100, 1000, -1000] {
                let next = floor.wrapping_add_signed(button);
                if presses.get(next) == Some(&None) {
                    presses[next] = Some(presses[floor]? + 1);
                    waiting.push_back(next);
                }
            }
        }
        presses[0]
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
