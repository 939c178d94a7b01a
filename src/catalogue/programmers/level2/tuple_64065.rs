//! From the smallest set up, each one brings one new element. O(length).

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"s = "\{{list 1..500 of "\{{list 1..500 of 1..100000 by ","}\}" by ","}\}""#;
const PROMISE: Promise = Promise {
    ko: "s는 중복되는 원소가 없는 튜플을 올바르게 표현해야 합니다",
    en: "s must stand for a tuple with no repeated element",
};

const MATCHES_PART_OF_NUMBER: Mistake = Mistake::new(
    "matches-part-of-number",
    "12 안의 1처럼 다른 수의 일부인 숫자도 그 원소가 나온 것으로 보는",
    "find an element inside another number, such as 1 inside 12",
);
const SINGLE_DIGITS: Mistake = Mistake::new(
    "single-digits",
    "두 자리 이상의 수를 한 글자씩 따로 읽는",
    "read each digit of a longer number as an element",
);
const TRUSTS_THE_ORDER: Mistake = Mistake::new(
    "trusts-the-order",
    "집합이나 원소가 적힌 순서를 그대로 튜플의 순서로 보는",
    "take the order in which the sets or elements are written for the tuple's",
);

pub fn listing() -> Listing {
    Listing::programmers(64065, "튜플", solution)
        .level(2)
        .input(INPUT)
        .validator(is_legal, PROMISE)
        .generator(shuffled_sets)
        .example(r#""{{2},{2,1},{2,1,3},{2,1,3,4}}""#, "[2,1,3,4]")
        .example(r#""{{1,2,3},{2,1},{1,2,4,3},{2}}""#, "[2,1,3,4]")
        .example(r#""{{20,111},{111}}""#, "[111,20]")
        .example(r#""{{123}}""#, "[123]")
        .example(r#""{{4,2,3},{3},{2,3,4,1},{2,3}}""#, "[3,2,4,1]")
        .mistake(MATCHES_PART_OF_NUMBER, counts_in_the_text)
        .mistake(MATCHES_PART_OF_NUMBER, searches_the_smaller_set)
        .mistake(SINGLE_DIGITS, single_digits)
        .mistake(TRUSTS_THE_ORDER, |s: String| first_comers(sets(&s)))
        .mistake(TRUSTS_THE_ORDER, |s: String| smallest_first(&s).pop())
}

fn solution(s: String) -> Vec<i64> {
    first_comers(smallest_first(&s))
}

fn sets(s: &str) -> Vec<Vec<i64>> {
    s[2..s.len() - 2].split("},{").map(|set| set.split(',').map(number).collect()).collect()
}

fn smallest_first(s: &str) -> Vec<Vec<i64>> {
    sets(s).into_iter().sorted_by_key(Vec::len).collect()
}

fn first_comers(sets: Vec<Vec<i64>>) -> Vec<i64> {
    sets.into_iter().flatten().unique().collect()
}

fn counts_in_the_text(s: String) -> Vec<i64> {
    let mut elements = first_comers(sets(&s));
    elements.sort_by_cached_key(|element| Reverse(s.matches(&element.to_string()).count()));
    elements
}

fn searches_the_smaller_set(s: String) -> Vec<i64> {
    let (mut tuple, mut seen) = (Vec::new(), String::new());
    for element in solution(s) {
        if !seen.contains(&element.to_string()) {
            tuple.push(element);
            seen += &format!("{element},");
        }
    }
    tuple
}

fn single_digits(s: String) -> Vec<u32> {
    solution(s).iter().join("").chars().filter_map(|digit| digit.to_digit(10)).unique().collect()
}

fn is_legal(s: String) -> bool {
    let mut seen = HashSet::new();
    for (i, set) in smallest_first(&s).into_iter().enumerate() {
        seen.extend(set.iter().copied());
        if set.len() != i + 1 || seen.len() != i + 1 || !set.iter().all_unique() {
            return false;
        }
    }
    true
}

fn shuffled_sets(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, if size.is_largest() { 500 } else { 40 });
    let most = if size.is_largest() { 100_000 } else { rng.pick(&[9, 25, 130, 100_000]) };
    let mut tuple = rng.rolls(2 * length as u32, 1..=most);
    tuple[rng.index(2 * length)] = most;
    let tuple: Vec<_> = tuple.into_iter().unique().take(length).collect();
    let mut sets = Vec::new();
    for count in 1..=tuple.len() {
        let mut set = tuple[..count].to_vec();
        rng.shuffle(&mut set);
        sets.push(format!("{{{}}}", set.iter().join(",")));
    }
    rng.shuffle(&mut sets);
    json!([format!("{{{}}}", sets.join(","))])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// An earlier element is in more sets.
    fn brute_force(s: String) -> Option<Vec<i64>> {
        let counts = s.split(['{', '}', ',']).filter_map(|it| it.parse::<i64>().ok()).counts();
        Some(counts.keys().copied().sorted_by_key(|element| counts[element]).rev().collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
