//! Each trade costs a - b bottles in the end, and the last needs a in hand. O(1).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    a = 2..10^6
    b = 1..a-1
    n = a..10^6
    where answer <= 2147483647
";

const ONE_BOTTLE_A_TRADE: Mistake = Mistake::new(
    "one-bottle-a-trade",
    "한 번 교환할 때 받는 콜라를 b병이 아니라 1병으로 계산하는",
    "count one bottle for a trade, where the shop gives b",
);
const SKIPS_LAST_TRADE: Mistake = Mistake::new(
    "skips-last-trade",
    "빈 병이 정확히 a개 남았을 때 교환하지 않는",
    "make no trade when exactly a bottles are left",
);
const LOSES_LEFTOVERS: Mistake = Mistake::new(
    "loses-leftovers",
    "교환하고 남은 빈 병을 다음 교환에 쓰지 않는",
    "forget the empty bottles that are left over from a trade",
);

pub fn listing() -> Listing {
    Listing::programmers(132267, "콜라 문제", solution)
        .level(1)
        .input(INPUT)
        .example("2, 1, 20", "19")
        .example("3, 1, 20", "9")
        .mistake(ONE_BOTTLE_A_TRADE, |a: i64, _: i64, n: i64| solution(a, 1, n))
        .mistake(ONE_BOTTLE_A_TRADE, |a: i64, b: i64, n: i64| solution(a, 1, n) * b)
        .mistake(ONE_BOTTLE_A_TRADE, |a: i64, b: i64, n: i64| solution(a, b, n) / b)
        .mistake(SKIPS_LAST_TRADE, skips_the_last_trade)
        .mistake(LOSES_LEFTOVERS, loses_leftovers)
}

fn solution(a: i64, b: i64, n: i64) -> i64 {
    let trades = (n - a) / (a - b) + 1;
    trades * b
}

fn skips_the_last_trade(a: i64, b: i64, mut n: i64) -> i64 {
    let mut received = 0;
    while n > a {
        received += n / a * b;
        n = n / a * b + n % a;
    }
    received
}

fn loses_leftovers(a: i64, b: i64, mut n: i64) -> i64 {
    let mut received = 0;
    while n >= a {
        n = n / a * b;
        received += n;
    }
    received
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(a: i64, b: i64, mut n: i64) -> Option<i64> {
        let mut received = 0;
        while n >= a {
            n += b - a;
            received += b;
        }
        Some(received)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
