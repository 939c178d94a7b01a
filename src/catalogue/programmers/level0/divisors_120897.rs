//! Try every number up to n. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "n = 1..10000";

const ROOT_TWICE: Mistake = Mistake::new(
    "root-twice",
    "n이 제곱수일 때 제곱근을 두 번 넣는",
    "list the root of a square twice",
);

pub fn listing() -> Listing {
    Listing::programmers(120897, "약수 구하기", solution)
        .level(0)
        .input(INPUT)
        .example("24", "[1,2,3,4,6,8,12,24]")
        .example("29", "[1,29]")
        .shape("square", Scope::Aimed, square)
        .mistake(ROOT_TWICE, repeats_the_root)
}

fn solution(n: i64) -> Vec<i64> {
    (1..=n).filter(|divisor| n % divisor == 0).collect()
}

fn repeats_the_root(n: i64) -> Vec<i64> {
    let root = n.isqrt();
    solution(n).into_iter().chain((root * root == n).then_some(root)).sorted().collect()
}

fn square(rng: &mut Rng, _: Size) -> Json {
    json!([rng.roll(1..=100).pow(2)])
}
