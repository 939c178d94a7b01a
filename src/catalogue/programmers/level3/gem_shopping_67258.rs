//! Slide a window along: for each end, drop gems from the start while their kind comes again. O(n).

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::digits;

const INPUT: &str = r#"gems = list 1..100000 of text 1..10 of "A-Z""#;

const STOPS_AT_FIRST_RANGE: Mistake = Mistake::new(
    "stops-at-first-range",
    "모든 종류를 담은 구간을 처음 찾으면 그 뒤의 더 짧은 구간은 보지 않는",
    "settle for the first range with every kind, and miss a shorter one after it",
);
const LAST_OF_EQUALS: Mistake = Mistake::new(
    "last-of-equals",
    "가장 짧은 구간이 여럿일 때 가장 뒤의 것을 고르는",
    "choose the last of several shortest ranges",
);
const MISSES_RANGE_AT_END: Mistake = Mistake::new(
    "misses-range-at-end",
    "마지막 진열대에서 끝나는 가장 짧은 구간을 놓치는",
    "miss a shortest range that ends at the last gem",
);
const SKIPS_OVERLAPPING_RANGES: Mistake = Mistake::new(
    "skips-overlapping-ranges",
    "구간을 하나 찾으면 그 구간과 겹치는 다른 구간은 보지 않는",
    "skip the ranges that overlap one that it has found",
);
const START_STAYS_FIRST: Mistake = Mistake::new(
    "start-stays-first",
    "구간의 시작을 줄이지 않고 항상 1번 진열대부터 사는",
    "always start the range at the first gem",
);
const WHOLE_ROW: Mistake = Mistake::new(
    "whole-row",
    "진열대 전체를 사야 하는 경우를 처리하지 못하는",
    "fail when the range has to be the whole row",
);

pub fn listing() -> Listing {
    Listing::programmers(67258, "보석 쇼핑", solution)
        .level(3)
        .input(INPUT)
        .example(r#"["DIA","RUBY","RUBY","DIA","DIA","EMERALD","SAPPHIRE","DIA"]"#, "[3,7]")
        .example(r#"["AA","AB","AC","AA","AC"]"#, "[1,3]")
        .example(r#"["XYZ","XYZ","XYZ"]"#, "[1,1]")
        .example(r#"["ZZZ","YYY","NNNN","YYY","BBB"]"#, "[1,5]")
        .shape("few-kinds", Scope::Aimed, repeated_kinds)
        .shape("repeated-kinds", Scope::Random, repeated_kinds)
        .shape("largest-repeated-kinds", Scope::Large, repeated_kinds)
        .time_limits(EFFICIENCY_TEST)
        .mistake(STOPS_AT_FIRST_RANGE, |gems| full_ranges(gems)[0])
        .mistake(LAST_OF_EQUALS, last_of_equals)
        .mistake(MISSES_RANGE_AT_END, misses_range_at_end)
        .mistake(SKIPS_OVERLAPPING_RANGES, skips_overlapping_ranges)
        .mistake(START_STAYS_FIRST, |gems| [1, full_ranges(gems)[0][1]])
        .missed_case(WHOLE_ROW, |gems: Vec<String>| Some([1, gems.len()]) == solution(gems))
}

fn solution(gems: Vec<String>) -> Option<[usize; 2]> {
    full_ranges(gems).into_iter().min_by_key(|&[start, end]| end - start)
}

/// The shortest range with every kind, for each end that has one.
fn full_ranges(gems: Vec<String>) -> Vec<[usize; 2]> {
    let kinds = gems.iter().unique().count();
    let (mut last_places, mut start, mut ranges) = (HashMap::new(), 0, Vec::new());
    for (end, gem) in gems.iter().enumerate() {
        last_places.insert(gem, end);
        while last_places[&gems[start]] > start {
            start += 1;
        }
        if last_places.len() == kinds {
            ranges.push([start + 1, end + 1]);
        }
    }
    ranges
}

fn last_of_equals(gems: Vec<String>) -> Option<[usize; 2]> {
    full_ranges(gems).into_iter().max_by_key(|&[start, end]| Reverse(end - start))
}

fn misses_range_at_end(gems: Vec<String>) -> [usize; 2] {
    let whole = [1, gems.len()];
    let mut ranges = full_ranges(gems);
    ranges.pop();
    ranges.into_iter().min_by_key(|&[start, end]| end - start).unwrap_or(whole)
}

fn skips_overlapping_ranges(gems: Vec<String>) -> Option<[usize; 2]> {
    let mut ranges = full_ranges(gems);
    ranges.dedup_by(|[start, _], [_, earlier_end]| start <= earlier_end);
    ranges.into_iter().min_by_key(|&[start, end]| end - start)
}

/// Each kind comes about ten times, so there are many long ranges to compare.
fn repeated_kinds(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 4, 100_000) as u32;
    let last_kind = count / 10 + rng.roll(1..=3);
    let name = |kind: u32| -> String {
        digits(kind.into(), 26).into_iter().map(|digit| char::from(b'A' + digit as u8)).collect()
    };
    json!([rng.rolls(count, 0..=last_kind).into_iter().map(name).collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(gems: Vec<String>) -> Option<[usize; 2]> {
        if gems.len() > 30 {
            return None;
        }
        (1..=gems.len()).find_map(|length| {
            let start =
                gems.windows(length).position(|it| gems.iter().all(|gem| it.contains(gem)))?;
            Some([start + 1, start + length])
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
