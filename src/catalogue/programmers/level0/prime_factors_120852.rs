//! Keep the divisors that are prime. O(n).

use crate::catalogue::listing::Listing;
use crate::catalogue::tools::is_prime;

const INPUT: &str = "n = 2..10000";

pub fn listing() -> Listing {
    Listing::programmers(120852, "소인수분해", solution)
        .level(0)
        .input(INPUT)
        .example("12", "[2,3]")
        .example("17", "[17]")
        .example("420", "[2,3,5,7]")
}

fn solution(n: i64) -> Vec<i64> {
    (2..=n).filter(|&divisor| n % divisor == 0 && is_prime(divisor)).collect()
}
