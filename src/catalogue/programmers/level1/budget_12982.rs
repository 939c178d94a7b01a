//! Pay the smallest requests first. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::SORTS_AS_TEXT;

const INPUT: &str = "
    d = list 1..100 of 1..100000
    budget = 1..10^7
";

const IN_GIVEN_ORDER: Mistake = Mistake::new(
    "in-given-order",
    "신청 금액과 상관없이 주어진 순서대로 지원하는",
    "pay the departments in the order given, whatever they ask for",
);
const KEEPS_THE_LAST_WON: Mistake = Mistake::new(
    "keeps-the-last-won",
    "남은 예산과 신청 금액이 딱 맞는 부서를 지원하지 않는",
    "refuse a department that asks for just what is left",
);
const MONEY_TO_SPARE: Mistake = Mistake::new(
    "money-to-spare",
    "모든 부서를 지원하고도 예산이 남는 경우를 처리하지 못하는",
    "fail when money is left after every department is paid",
);

pub fn listing() -> Listing {
    Listing::programmers(12982, "예산", solution)
        .level(1)
        .input(INPUT)
        .example("[1,3,2,5,4], 9", "3")
        .example("[2,2,3,3], 10", "4")
        .shape("tight", Scope::Aimed, tight)
        .shape("many-tight", Scope::Random, tight)
        .mistake(IN_GIVEN_ORDER, pays_in_order)
        .mistake(IN_GIVEN_ORDER, pays_all_that_fit)
        .mistake(KEEPS_THE_LAST_WON, |d: Vec<i64>, budget: i64| solution(d, budget - 1))
        .mistake(SORTS_AS_TEXT, |d: Vec<i64>, budget: i64| pays_in_order(as_text(d), budget))
        .mistake(SORTS_AS_TEXT, |d: Vec<i64>, budget: i64| pays_all_that_fit(as_text(d), budget))
        .missed_case(MONEY_TO_SPARE, |d: Vec<i64>, budget: i64| d.iter().sum::<i64>() < budget)
}

fn solution(mut d: Vec<i64>, budget: i64) -> usize {
    d.sort_unstable();
    pays_in_order(d, budget)
}

fn pays_in_order(d: Vec<i64>, mut budget: i64) -> usize {
    for (paid, request) in d.iter().enumerate() {
        budget -= request;
        if budget < 0 {
            return paid;
        }
    }
    d.len()
}

fn pays_all_that_fit(d: Vec<i64>, mut budget: i64) -> usize {
    let mut paid = 0;
    for request in d {
        if request <= budget {
            budget -= request;
            paid += 1;
        }
    }
    paid
}

fn as_text(mut d: Vec<i64>) -> Vec<i64> {
    d.sort_by_cached_key(i64::to_string);
    d
}

/// The budget is within one of what the few smallest requests come to.
fn tight(rng: &mut Rng, size: Size) -> Json {
    let (count, most) = (size.count(rng, 2, 100), rng.magnitude(100_000));
    let mut d = rng.rolls(count as u32, 1..=most);
    d.sort_unstable();
    let budget = d[..=rng.index(count)].iter().sum::<u32>() + rng.roll(0..=2) - 1;
    rng.shuffle(&mut d);
    json!([d, budget.clamp(1, 10_000_000)])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(d: Vec<i64>, budget: i64) -> Option<usize> {
        if d.len() > 10 {
            return None;
        }
        let affordable = d.into_iter().powerset().filter(|paid| paid.iter().sum::<i64>() <= budget);
        affordable.map(|paid| paid.len()).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
