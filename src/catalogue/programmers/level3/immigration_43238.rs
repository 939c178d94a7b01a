//! Binary search for the least time in which the desks can see n people. O(desks × log answer).

use std::cmp::Ordering;

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    n = 1..10^9
    times = list 1..100000 of 1..10^9
";
// The page can be read as saying that no two officers take the same time.
const GENERATED: &str = "
    n = 1..10^9
    times = distinct list 1..100000 of 1..10^9
";

const STOPS_AT_ANY_EXACT_TIME: Mistake = Mistake::new(
    "stops-at-any-exact-time",
    "정확히 n명을 심사할 수 있는 시간을 찾으면 더 짧은 시간이 있는지 보지 않고 반환하는",
    "return the first time that it finds in which just n people are seen, though a shorter one \
     may do",
);
const DESKS_FINISH_TOGETHER: Mistake = Mistake::new(
    "desks-finish-together",
    "마지막 순간에 여러 심사대가 동시에 끝나서 심사할 수 있는 인원이 n명을 넘는 경우를 제대로 \
     처리하지 못하는",
    "mishandle the case in which several desks finish at the last moment, so that more than n \
     people could be seen",
);
const RETURNS_THE_LAST_TRY: Mistake = Mistake::new(
    "returns-the-last-try",
    "n명을 다 심사할 수 없는 시간이어도 마지막으로 확인한 시간을 그대로 반환하는",
    "return the last time that it tried, even if that is too short for n people",
);

pub fn listing() -> Listing {
    Listing::programmers(43238, "입국심사", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("6, [7,10]", "28")
        .mistake(STOPS_AT_ANY_EXACT_TIME, |n: i64, times: Vec<i64>| stops_early(n, &times, 0))
        .mistake(STOPS_AT_ANY_EXACT_TIME, |n: i64, times: Vec<i64>| stops_early(n, &times, 1))
        .missed_case(DESKS_FINISH_TOGETHER, |n: i64, times: Vec<i64>| {
            seen(&times, solution(n, times.clone())) > n
        })
        // A search that finds nothing returns the 0 that it began with, or its lower end.
        .mistake(OVERFLOW, |n: i64, times: Vec<i64>| below_a_32_bit_bound(n, times, |_| 0))
        .mistake(OVERFLOW, |n: i64, times: Vec<i64>| {
            below_a_32_bit_bound(n, times, |high| high.max(0) + 1)
        })
        .mistake(RETURNS_THE_LAST_TRY, |n: i64, times: Vec<i64>| last_try(n, &times, 0))
        .mistake(RETURNS_THE_LAST_TRY, |n: i64, times: Vec<i64>| last_try(n, &times, 1))
        .mistake(OVERFLOW, counts_people_in_32_bits)
}

fn solution(n: i64, times: Vec<i64>) -> i64 {
    // The first desk alone would be done by `high`.
    least_enough(1, n * times[0], |minutes| seen(&times, minutes) >= n)
}

fn seen(times: &[i64], minutes: i64) -> i64 {
    times.iter().map(|time| minutes / time).fold(0, i64::saturating_add)
}

/// The usual upper end of a search: the slowest desk sees everybody.
fn longest(n: i64, times: &[i64]) -> i64 {
    n * times.iter().max().unwrap_or(&1)
}

fn stops_early(n: i64, times: &[i64], mut low: i64) -> i64 {
    let mut high = longest(n, times);
    while low <= high {
        let middle = (low + high) / 2;
        match seen(times, middle).cmp(&n) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return middle,
            Ordering::Greater => high = middle - 1,
        }
    }
    low
}

fn below_a_32_bit_bound(n: i64, times: Vec<i64>, otherwise: fn(i64) -> i64) -> i64 {
    let high = i64::from(longest(n, &times) as i32);
    let answer = solution(n, times);
    if answer <= high { answer } else { otherwise(high) }
}

fn last_try(n: i64, times: &[i64], mut low: i64) -> i64 {
    let (mut high, mut middle) = (longest(n, times), 0);
    while low <= high {
        middle = (low + high) / 2;
        if seen(times, middle) < n {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    middle
}

fn counts_people_in_32_bits(n: i64, times: Vec<i64>) -> i64 {
    least_enough(1, longest(n, &times), |minutes| i64::from(seen(&times, minutes) as i32) >= n)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Each person goes to the desk that would finish with them first.
    fn brute_force(n: i64, times: Vec<i64>) -> Option<i64> {
        if n > 1000 {
            return None;
        }
        let mut busy_until = vec![0; times.len()];
        for _ in 0..n {
            let desk = (0..times.len()).min_by_key(|&desk| busy_until[desk] + times[desk])?;
            busy_until[desk] += times[desk];
        }
        busy_until.into_iter().max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
