//! Keep each name's place in a map, so that an overtaking is one swap. O(players + callings).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    players = distinct list 5..50000 of text 3..10 of "a-z"
    callings = list 2..1000000 of from players
"#;

const GROUPS_THE_CALLS: Mistake = Mistake::new(
    "groups-the-calls",
    "불린 순서를 무시하고, 선수마다 불린 횟수만큼 한꺼번에 앞으로 보내는",
    "move each player up by all of their calls at once, whatever the order of the calls",
);
const OVERTAKEN_KEEPS_PLACE: Mistake = Mistake::new(
    "overtaken-keeps-place",
    "추월당한 선수의 등수를 고치지 않는",
    "leave the recorded place of the overtaken player as it was",
);

pub fn listing() -> Listing {
    Listing::programmers(178871, "달리기 경주", solution)
        .level(1)
        .input(INPUT)
        .example(
            r#"["mumu","soe","poe","kai","mine"], ["kai","kai","mine","mine"]"#,
            r#"["mumu","kai","mine","soe","poe"]"#,
        )
        .validator(
            |players, callings| solution(players, callings).is_some(),
            Promise {
                ko: "그 순간 맨 앞에서 달리는 선수를 부르면 안 됩니다.",
                en: "Whoever leads at the moment must not be called.",
            },
        )
        .generator(race)
        .mistake(GROUPS_THE_CALLS, groups_the_calls)
        .mistake(OVERTAKEN_KEEPS_PLACE, overtaken_keeps_place)
}

/// Gives `None` if the leader is called.
fn solution(mut players: Vec<String>, callings: Vec<String>) -> Option<Vec<String>> {
    let mut places: HashMap<String, usize> = players.iter().cloned().zip(0..).collect();
    for name in &callings {
        let place = places[name];
        let ahead = place.checked_sub(1)?;
        *places.get_mut(name)? = ahead;
        *places.get_mut(&players[ahead])? = place;
        players.swap(ahead, place);
    }
    Some(players)
}

fn groups_the_calls(mut players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    let calls = callings.iter().counts();
    for name in callings.iter().unique() {
        let place = players.iter().position(|player| player == name).unwrap_or(0);
        players[place.saturating_sub(calls[name])..=place].rotate_right(1);
    }
    players
}

fn overtaken_keeps_place(mut players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    let mut places: HashMap<String, usize> = players.iter().cloned().zip(0..).collect();
    for name in callings {
        let place = places[&name];
        // A place before the first counts from the end, as a negative index does.
        let ahead = (place + players.len() - 1) % players.len();
        places.insert(name, ahead);
        players.swap(ahead, place);
    }
    players
}

fn race(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 5, 50_000);
    // Two letters make names that are parts of one another; the largest race needs more.
    let (letters, longest) = if size.is_largest() { (26, 4) } else { (rng.pick(&[2, 26]), 10) };
    let (mut players, mut taken) = (Vec::new(), HashMap::new());
    while players.len() < count {
        let length = rng.roll(3..=longest);
        let name: String =
            (0..length).map(|_| char::from(b'a' + rng.index(letters) as u8)).collect();
        if taken.insert(name.clone(), players.len()).is_none() {
            players.push(name);
        }
    }
    let (mut order, mut callings): (Vec<&String>, _) = (players.iter().collect(), Vec::new());
    for _ in 0..size.count(rng, 2, 1_000_000) {
        let place = 1 + rng.index(count - 1);
        callings.push(order[place]);
        order.swap(place - 1, place);
    }
    json!([players, callings])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(mut players: Vec<String>, callings: Vec<String>) -> Option<Vec<String>> {
        for name in callings {
            let place = players.iter().position(|player| *player == name)?;
            players.swap(place - 1, place);
        }
        Some(players)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
