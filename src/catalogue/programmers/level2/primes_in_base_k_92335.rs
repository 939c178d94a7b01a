//! Split the base-k digits at the zeros, and test each piece by trial division. A piece has up to
//! 13 digits, so that is about a million steps.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::{digits, is_prime};

const INPUT: &str = "
    n = 1..1000000
    k = 3..10
";

const SQUARE_OF_A_PRIME: Mistake = Mistake::new(
    "square-of-a-prime",
    "4, 25, 121처럼 소수의 제곱인 수를 소수로 보는",
    "take the square of a prime, such as 4, 25 or 121, for a prime",
);
const ONE_IS_PRIME: Mistake = Mistake::new("one-is-prime", "1을 소수로 보는", "take 1 for a prime");
const COUNTS_EACH_PRIME_ONCE: Mistake = Mistake::new(
    "counts-each-prime-once",
    "같은 소수가 여러 번 나와도 한 번만 세는",
    "count a prime only once, however often it comes",
);

pub fn listing() -> Listing {
    Listing::programmers(92335, "k진수에서 소수 개수 구하기", solution)
        .level(2)
        .input(INPUT)
        .example("437674, 3", "3")
        .example("110011, 10", "2")
        .shape("largest-prime", Scope::Large, largest_prime)
        .shape("long-piece", Scope::Aimed, long_piece)
        .mistake(
            SQUARE_OF_A_PRIME,
            also_counting(|piece| piece.isqrt().pow(2) == piece && is_prime(piece.isqrt())),
        )
        .mistake(ONE_IS_PRIME, also_counting(|piece| piece == 1))
        .mistake(COUNTS_EACH_PRIME_ONCE, counts_each_prime_once)
        .missed_case(OVERFLOW, |n, k| pieces(n, k).iter().any(|&piece| piece > i32::MAX.into()))
}

fn solution(n: i64, k: i64) -> usize {
    pieces(n, k).into_iter().filter(|&piece| is_prime(piece)).count()
}

/// The runs of digits between zeros, read as decimal numbers. An empty run gives 0.
fn pieces(n: i64, k: i64) -> Vec<i64> {
    digits(n, k).iter().rev().join("").split('0').map(|piece| piece.parse().unwrap_or(0)).collect()
}

fn also_counting(is_counted: fn(i64) -> bool) -> impl Fn(i64, i64) -> usize {
    move |n, k| {
        pieces(n, k).into_iter().filter(|&piece| is_prime(piece) || is_counted(piece)).count()
    }
}

fn counts_each_prime_once(n: i64, k: i64) -> usize {
    pieces(n, k).into_iter().unique().filter(|&piece| is_prime(piece)).count()
}

/// Eleven digits with no zero, which are too many for 32 bits.
fn long_piece(rng: &mut Rng, _: Size) -> Json {
    json!([(0..11).fold(0, |n, _| 3 * n + rng.between(1, 2)), 3])
}

/// One prime of 13 digits: too much for 32 bits, a sieve, or dividing by every smaller number.
fn largest_prime(rng: &mut Rng, _: Size) -> Json {
    loop {
        let n = rng.between(797_161, 1_000_000);
        if matches!(pieces(n, 3)[..], [piece] if is_prime(piece)) {
            return json!([n, 3]);
        }
    }
}
