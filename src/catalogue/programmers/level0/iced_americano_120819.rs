//! Divide by the price, and keep the remainder. O(1).

use serde_json::json;

use crate::catalogue::listing::{Listing, Scope};

const PRICE: i64 = 5500;

pub fn listing() -> Listing {
    Listing::programmers(120819, "아이스 아메리카노", solution)
        .level(0)
        .input("money = 1..1000000")
        .example("5500", "[1,0]")
        .example("15000", "[2,4000]")
        .shape("near-a-multiple", Scope::Aimed, |rng, _| {
            json!([rng.between(1, 181) * PRICE + rng.between(-1, 1)])
        })
}

fn solution(money: i64) -> [i64; 2] {
    [money / PRICE, money % PRICE]
}
