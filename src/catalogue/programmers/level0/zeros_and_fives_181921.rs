//! Such a number is five times one that is written with 0 and 1, so count in binary. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::number;

const INPUT: &str = "
    l = 1..10^6
    r = l..10^6
";

const STEPS_FROM_L: Mistake = Mistake::new(
    "steps-from-l",
    "l이 5의 배수가 아니면 아무 수도 찾지 못하는",
    "find nothing unless l is a multiple of 5",
);

pub fn listing() -> Listing {
    Listing::programmers(181921, "배열 만들기 2", solution)
        .level(0)
        .input(INPUT)
        .example("5, 555", "[5,50,55,500,505,550,555]")
        .example("10, 20", "[-1]")
        .shape("near-fives", Scope::Aimed, near_fives)
        .mistake(STEPS_FROM_L, |l: i64, r: i64| if l % 5 == 0 { solution(l, r) } else { vec![-1] })
}

fn solution(l: i64, r: i64) -> Vec<i64> {
    let all = (1..64).map(|bits| 5 * number(&format!("{bits:b}")));
    let found: Vec<i64> = all.filter(|value| (l..=r).contains(value)).collect();
    if found.is_empty() { vec![-1] } else { found }
}

/// Both ends are at such a number, or beside one.
fn near_fives(rng: &mut Rng, _: Size) -> Json {
    let mut ends =
        [0; 2].map(|_| 5 * number(&format!("{:b}", rng.magnitude(63))) + rng.between(-1, 1));
    ends.sort_unstable();
    json!(ends)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(l: i64, r: i64) -> Option<Vec<i64>> {
        if r - l > 6000 {
            return None;
        }
        let found: Vec<i64> = (l..=r)
            .filter(|value| value.to_string().chars().all(|digit| "05".contains(digit)))
            .collect();
        Some(if found.is_empty() { vec![-1] } else { found })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
