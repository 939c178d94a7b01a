//! At each step, take the first letter after which the exit is still within reach. O(k).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    n = 2..50
    m = 2..50
    x = 1..n
    y = 1..m
    r = 1..n
    c = 1..m
    where x != r or y != c
    k = 1..2500
";
const MOVES: [(char, i64, i64); 4] = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];

const EXIT_TOO_FAR: Mistake = Mistake::new(
    "exit-too-far",
    "탈출 지점까지의 거리가 k보다 먼 경우를 처리하지 못하는",
    "mishandle an exit that is more than k steps away",
);

pub fn listing() -> Listing {
    Listing::programmers(150365, "미로 탈출 명령어", solution)
        .level(3)
        .input(INPUT)
        .example("3, 4, 2, 3, 3, 1, 5", r#""dllrl""#)
        .example("2, 2, 1, 1, 2, 2, 2", r#""dr""#)
        .example("3, 3, 1, 2, 3, 3, 4", r#""impossible""#)
        .shape("few-spare-steps", Scope::Aimed, few_spare_steps)
        .shape("longest-route", Scope::Large, |_, _| json!([50, 50, 1, 1, 1, 49, 2500]))
        .shape("longest-impossible", Scope::Large, |_, _| json!([50, 50, 1, 1, 1, 50, 2500]))
        .missed_case(EXIT_TOO_FAR, is_too_far)
}

fn solution(n: i64, m: i64, mut x: i64, mut y: i64, r: i64, c: i64, k: i64) -> String {
    let mut route = String::new();
    for steps_left in (0..k).rev() {
        let next = MOVES.into_iter().find(|&(_, down, right)| {
            let (row, column) = (x + down, y + right);
            // Spare steps can be used up only in pairs.
            let spare = steps_left - (row - r).abs() - (column - c).abs();
            (1..=n).contains(&row) && (1..=m).contains(&column) && spare >= 0 && spare % 2 == 0
        });
        let Some((letter, down, right)) = next else { return "impossible".to_owned() };
        route.push(letter);
        (x, y) = (x + down, y + right);
    }
    route
}

fn is_too_far(_n: i64, _m: i64, x: i64, y: i64, r: i64, c: i64, k: i64) -> bool {
    (x - r).abs() + (y - c).abs() > k
}

fn few_spare_steps(rng: &mut Rng, _: Size) -> Json {
    let (n, m) = (rng.between(2, 9), rng.between(2, 9));
    loop {
        let [x, y, r, c] = [n, m, n, m].map(|side| rng.between(1, side));
        let distance = (x - r).abs() + (y - c).abs();
        if distance > 0 {
            return json!([n, m, x, y, r, c, distance + 2 * rng.between(0, 6)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    /// Keeps the first route to each cell, one step at a time.
    fn brute_force(n: i64, m: i64, x: i64, y: i64, r: i64, c: i64, k: i64) -> Option<String> {
        if k > 20 {
            return None;
        }
        let mut routes = BTreeMap::from([((x, y), String::new())]);
        for _ in 0..k {
            let mut longer = BTreeMap::new();
            for (((x, y), route), (letter, down, right)) in iproduct!(&routes, super::MOVES) {
                if (1..=n).contains(&(x + down)) && (1..=m).contains(&(y + right)) {
                    let best = longer.entry((x + down, y + right)).or_insert("z".to_owned());
                    *best = format!("{route}{letter}").min(best.clone());
                }
            }
            routes = longer;
        }
        Some(routes.remove(&(r, c)).unwrap_or("impossible".to_owned()))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
