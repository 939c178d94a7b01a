//! Order one more pizza until the slices share out evenly. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120815, "피자 나눠 먹기 (2)", solution)
        .level(0)
        .input("n = 1..100")
        .example("6", "1")
        .example("10", "5")
        .example("4", "2")
}

fn solution(n: i64) -> i64 {
    let mut pizzas = 1;
    while pizzas * 6 % n != 0 {
        pizzas += 1;
    }
    pizzas
}
