//! The first n multiples of x. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    x = -10^7..10^7
    n = 1..1000
";

const ZERO_STEP: Mistake =
    Mistake::new("zero-step", "x가 0인 경우를 처리하지 못하는", "fail when x is 0");

pub fn listing() -> Listing {
    Listing::programmers(12954, "x만큼 간격이 있는 n개의 숫자", solution)
        .level(1)
        .input(INPUT)
        .example("2, 5", "[2,4,6,8,10]")
        .example("4, 3", "[4,8,12]")
        .example("-4, 2", "[-4,-8]")
        .shape("near-zero", Scope::Random, near_zero)
        .missed_case(ZERO_STEP, |x: i64, _: i64| x == 0)
}

fn solution(x: i64, n: i64) -> Vec<i64> {
    (1..=n).map(|i| x * i).collect()
}

fn near_zero(rng: &mut Rng, size: Size) -> Json {
    json!([rng.between(-1, 1), size.count(rng, 1, 1000)])
}
