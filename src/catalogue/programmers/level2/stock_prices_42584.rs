//! A stack holds the moments whose price has not dropped yet; a lower price settles them. O(n).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "prices = list 2..100000 of 1..10000";

const COUNTS_AFTER_A_DROP: Mistake = Mistake::new(
    "counts-after-a-drop",
    "가격이 한 번 떨어진 뒤에도 기간을 계속 세는",
    "go on counting after the price has dropped",
);
const DROP_NOT_COUNTED: Mistake = Mistake::new(
    "drop-not-counted",
    "가격이 떨어지기까지의 마지막 1초를 세지 않는",
    "leave out the last second before a drop",
);
const EQUAL_IS_A_DROP: Mistake = Mistake::new(
    "equal-is-a-drop",
    "가격이 같은 것도 떨어진 것으로 보는",
    "take an equal price for a drop",
);
const SETTLES_ONLY_ONE: Mistake = Mistake::new(
    "settles-only-one",
    "가격이 떨어질 때 앞선 시점 하나만 떨어진 것으로 처리하는",
    "let a drop end the wait of only one earlier moment",
);

pub fn listing() -> Listing {
    Listing::programmers(42584, "주식가격", solution)
        .level(2)
        .input(INPUT)
        .example("[1,2,3,2,3]", "[4,3,1,1,0]")
        .time_limits(EFFICIENCY_TEST)
        .judge_skips_worst_cases()
        .mistake(COUNTS_AFTER_A_DROP, |prices| {
            each_moment(prices, |price, later| {
                later.iter().filter(|&&other| other >= price).count()
            })
        })
        .mistake(DROP_NOT_COUNTED, |prices| each_moment(prices, held))
        .mistake(DROP_NOT_COUNTED, |prices| {
            each_moment(prices, |price, later| held(price, later).max(1).min(later.len()))
        })
        .mistake(EQUAL_IS_A_DROP, |prices| {
            each_moment(prices, |price, later| (held(price + 1, later) + 1).min(later.len()))
        })
        .mistake(SETTLES_ONLY_ONE, settles_only_one)
}

fn solution(prices: Vec<i64>) -> Vec<usize> {
    // A price that never drops lasts until the last moment.
    let mut seconds: Vec<usize> = (0..prices.len()).rev().collect();
    let mut waiting: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        while let Some(then) = waiting.pop_if(|then| prices[*then] > price) {
            seconds[then] = now - then;
        }
        waiting.push(now);
    }
    seconds
}

/// `seconds` gets a price and those after it.
fn each_moment(prices: Vec<i64>, seconds: fn(i64, &[i64]) -> usize) -> Vec<usize> {
    (0..prices.len()).map(|now| seconds(prices[now], &prices[now + 1..])).collect()
}

fn held(price: i64, later: &[i64]) -> usize {
    later.iter().take_while(|&&other| other >= price).count()
}

fn settles_only_one(prices: Vec<i64>) -> Vec<usize> {
    let mut seconds: Vec<usize> = (0..prices.len()).rev().collect();
    let mut waiting: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        if let Some(then) = waiting.pop_if(|then| prices[*then] > price) {
            seconds[then] = now - then;
        }
        waiting.push(now);
    }
    seconds
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(prices: Vec<i64>) -> Option<Vec<usize>> {
        let last = prices.len() - 1;
        let end = |then| (then..=last).find(|&now| prices[now] < prices[then]).unwrap_or(last);
        Some((0..=last).map(|then| end(then) - then).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
