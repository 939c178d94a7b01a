//! Test both remainders. O(1).

use crate::catalogue::listing::{Listing, Mistake};

// The page's limits stop at 9, but its own example has a 10.
const INPUT: &str = "
    number = 10..100
    n = 2..10
    m = 2..10
";
const GENERATED: &str = "
    number = 10..100
    n = 2..9
    m = 2..9
";

const DIVIDES_BY_THE_PRODUCT: Mistake = Mistake::new(
    "divides-by-the-product",
    "number가 n × m의 배수인지를 확인하는",
    "ask whether the number is a multiple of n × m",
);

pub fn listing() -> Listing {
    Listing::programmers(181936, "공배수", solution)
        .level(0)
        .input(INPUT)
        .example("60, 2, 3", "1")
        .example("55, 10, 5", "0")
        .generated(GENERATED)
        .mistake(DIVIDES_BY_THE_PRODUCT, |number, n: i64, m: i64| solution(number, n * m, 1))
}

fn solution(number: i64, n: i64, m: i64) -> i64 {
    i64::from(number % n == 0 && number % m == 0)
}
