//! Each taken room points to a later one, and a search shortens the way that it took. O(n log n).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "
    k = 1..10^12
    room_number = list 1..200000 of 1..k
";

const ALL_FIT: Promise = Promise {
    ko: "모든 고객이 방을 배정받을 수 있어야 합니다.",
    en: "Every guest must get a room.",
};

const NEXT_UNCHECKED: Mistake = Mistake::new(
    "next-unchecked",
    "대신 배정하는 방이 이미 찼는지 끝까지 확인하지 않는",
    "give out another room without making sure that it is free",
);

pub fn listing() -> Listing {
    Listing::programmers(64063, "호텔 방 배정", solution)
        .level(4)
        .input(INPUT)
        .example("10, [1,3,4,1,3,1]", "[1,3,4,2,5,6]")
        .validator(is_legal, ALL_FIT)
        // Accepted code recurses along a row of taken rooms, so we keep such rows short.
        .generator(guests)
        .shape("one-wish", Scope::Large, one_wish)
        .shape("long-row", Scope::Large, long_row)
        .time_limits(EFFICIENCY_TEST)
        .mistake(NEXT_UNCHECKED, trusts_the_next_room)
}

fn solution(_: i64, room_number: Vec<i64>) -> Vec<i64> {
    let (mut next, mut given) = (HashMap::new(), Vec::new());
    for mut room in room_number {
        let mut passed = Vec::new();
        while let Some(&later) = next.get(&room) {
            passed.push(room);
            room = later;
        }
        passed.push(room);
        for taken in passed {
            next.insert(taken, room + 1);
        }
        given.push(room);
    }
    given
}

fn trusts_the_next_room(_: i64, room_number: Vec<i64>) -> Vec<i64> {
    let (mut next, mut given) = (HashMap::new(), Vec::new());
    for wish in room_number {
        let room = next.get(&wish).copied().unwrap_or(wish);
        next.extend([(wish, room + 1), (room, room + 1)]);
        given.push(room);
    }
    given
}

fn is_legal(k: i64, mut room_number: Vec<i64>) -> bool {
    room_number.sort_unstable();
    room_number.iter().rev().zip(0..).all(|(room, higher)| room + higher <= k)
}

/// The wishes are close together, low down or at the top of a vast hotel.
fn guests(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 200000) as i64;
    let span =
        if size.is_largest() { count / 4 + 1 } else { rng.pick(&[2, count, count, 3 * count]) };
    let below = rng.pick(&[0, 0, 1_000_000_000_000 - span - count]);
    let rooms = (0..count).map(|_| below + rng.between(1, span)).collect_vec();
    let highest = solution(0, rooms.clone()).into_iter().max();
    json!([highest, rooms])
}

fn one_wish(rng: &mut Rng, size: Size) -> Json {
    json!([1_000_000_000_000_i64, vec![999_999_000_000_i64; size.count(rng, 1, 200000)]])
}

/// Longer than a script's usual limit on recursion.
fn long_row(_: &mut Rng, _: Size) -> Json {
    json!([2000, (1..=1400).chain([1]).collect_vec()])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(k: i64, room_number: Vec<i64>) -> Option<Vec<i64>> {
        let mut given = Vec::new();
        for wish in room_number {
            given.push((wish..=k).find(|room| !given.contains(room))?);
        }
        Some(given)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
