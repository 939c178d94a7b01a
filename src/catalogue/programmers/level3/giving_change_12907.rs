//! Bring in one coin at a time, and count the ways to each amount. O(n × coins).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size, TimeLimits};
use crate::catalogue::mistake::LOST_DIGITS;

const INPUT: &str = "
    n = 1..100000
    money = distinct list 0..100 of 1..2^31-1
";
// The page gives no bound on a coin, and no least number of coins.
const GENERATED: &str = "
    n = 1..100000
    money = distinct list 1..100 of 1..100000
";
const MODULUS: i64 = 1_000_000_007;

const HUGE_COUNT: Mistake = Mistake::new(
    "huge-count",
    "방법의 수가 1,000,000,007 이상으로 커지는 경우를 처리하지 못하는",
    "mishandle a count of ways that reaches 1,000,000,007",
)
.judge_accepts();
const COUNTS_ORDERS: Mistake = Mistake::new(
    "counts-orders",
    "같은 화폐 구성을 내는 순서만 달라도 다른 방법으로 세는",
    "count the same coins in another order as another way",
);

pub fn listing() -> Listing {
    Listing::programmers(12907, "거스름돈", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("5, [1,2,5]", "4")
        .shape("small-coins", Scope::Random, small_coins)
        // Ten million steps take Python a few seconds.
        .time_limits(TimeLimits::seconds(1, 3, 8))
        .mistake(COUNTS_ORDERS, counts_orders)
        .mistake(HUGE_COUNT, |n, money| ways(n, money, |sum| (sum as i32).into()))
        .mistake(HUGE_COUNT, |n, money| ways(n, money, |sum| (sum as i32).into()) % MODULUS)
        .mistake(LOST_DIGITS.judge_accepts(), counts_in_floats)
        .missed_case(HUGE_COUNT, |n, money| ways(n, money, |sum| sum.min(MODULUS)) == MODULUS)
}

fn solution(n: usize, money: Vec<usize>) -> i64 {
    ways(n, money, |sum| sum % MODULUS)
}

fn ways(n: usize, money: Vec<usize>, reduce: impl Fn(i64) -> i64) -> i64 {
    let mut ways = vec![0; n + 1];
    ways[0] = 1;
    for coin in money {
        for amount in coin..=n {
            ways[amount] = reduce(ways[amount] + ways[amount - coin]);
        }
    }
    ways[n]
}

fn counts_orders(n: usize, money: Vec<usize>) -> i64 {
    let mut ways = vec![1];
    for amount in 1..=n {
        let last_coins = money.iter().filter(|&&coin| coin <= amount);
        ways.push(last_coins.map(|coin| ways[amount - coin]).sum::<i64>() % MODULUS);
    }
    ways[n]
}

fn counts_in_floats(n: usize, money: Vec<usize>) -> i64 {
    let mut ways = vec![0.0; n + 1];
    ways[0] = 1.0;
    for coin in money {
        for amount in coin..=n {
            ways[amount] += ways[amount - coin];
        }
    }
    (ways[n] % MODULUS as f64) as i64
}

/// So that there are many ways.
fn small_coins(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 2, 20) as u32;
    let money: Vec<_> = rng.rolls(count, 1..=30).into_iter().unique().collect();
    json!([rng.roll(1..=3000), money])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Tries each number of the first coin.
    fn count(n: usize, money: &[usize]) -> i64 {
        let [coin, rest @ ..] = money else { return i64::from(n == 0) };
        (0..=n).step_by(*coin).map(|paid| count(n - paid, rest)).sum()
    }

    fn brute_force(n: usize, money: Vec<usize>) -> Option<i64> {
        (n <= 30).then(|| count(n, &money))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
