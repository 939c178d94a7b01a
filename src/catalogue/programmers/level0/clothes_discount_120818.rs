//! Take the highest discount that the price reaches, and round down. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    price = 10..1000000
    where price % 10 == 0
";

const ROUNDS_UP: Mistake = Mistake::new(
    "rounds-up",
    "지불할 금액의 소수점 이하를 버리지 않고 올리는",
    "round the amount to pay up, and not down",
);
const NO_FULL_PRICE: Mistake = Mistake::new(
    "no-full-price",
    "할인을 받지 못하는 가격에는 0을 반환하는",
    "return 0 for a price that gets no discount",
);

pub fn listing() -> Listing {
    Listing::programmers(120818, "옷가게 할인 받기", solution)
        .level(0)
        .input(INPUT)
        .example("150000", "142500")
        .example("580000", "464000")
        .shape("near-a-step", Scope::Aimed, near_a_step)
        .shape("half-a-won", Scope::Aimed, |rng, _| json!([10 + 20 * rng.roll(5000..=14999)]))
        .shape("any-price", Scope::Random, |rng, _| json!([10 * rng.roll(1..=100_000)]))
        .mistake(ROUNDS_UP, |price: i64| price - price * percent_off(price) / 100)
        .mistake(NO_FULL_PRICE, |price: i64| if price < 100_000 { 0 } else { solution(price) })
}

fn solution(price: i64) -> i64 {
    price * (100 - percent_off(price)) / 100
}

fn percent_off(price: i64) -> i64 {
    match price {
        500_000.. => 20,
        300_000.. => 10,
        100_000.. => 5,
        _ => 0,
    }
}

fn near_a_step(rng: &mut Rng, _: Size) -> Json {
    json!([rng.pick(&[100_000, 300_000, 500_000]) + 10 * rng.between(-1, 1)])
}
