//! Sort both lists: the first place where they differ holds the missing runner. O(n log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    participant = list 1..100000 of text 1..20 of "a-z"
    completion = list len(participant)-1 of text 1..20 of "a-z"
"#;

const ANY_NAMESAKE: Mistake = Mistake::new(
    "any-namesake",
    "동명이인이 모두 완주했더라도 그 이름을 답으로 고르는",
    "pick a name that several runners share, even if all of them finished",
);
const NAMESAKE_FINISHED: Mistake = Mistake::new(
    "namesake-finished",
    "완주하지 못한 선수와 이름이 같은 선수가 완주한 경우를 처리하지 못하는",
    "miss the case where a namesake of the missing runner finished",
);
const LONE_RUNNER: Mistake = Mistake::new(
    "lone-runner",
    "참가자가 한 명뿐인 경우를 처리하지 못하는",
    "miss the case of a single runner",
);

pub fn listing() -> Listing {
    Listing::programmers(42576, "완주하지 못한 선수", solution)
        .level(1)
        .input(INPUT)
        .example(r#"["leo","kiki","eden"], ["eden","kiki"]"#, r#""leo""#)
        .example(
            r#"["marina","josipa","nikola","vinko","filipa"],
               ["josipa","filipa","marina","nikola"]"#,
            r#""vinko""#,
        )
        .example(r#"["mislav","stanko","mislav","ana"], ["stanko","ana","mislav"]"#, r#""mislav""#)
        .validator(
            |participant, completion| solution(participant, completion).is_some(),
            Promise {
                ko: "completion은 participant에서 한 명만 뺀 명단이어야 합니다.",
                en: "completion must hold all of participant but one runner.",
            },
        )
        .generator(race)
        .time_limits(EFFICIENCY_TEST)
        .mistake(ANY_NAMESAKE, falls_back_on_any_namesake)
        .mistake(ANY_NAMESAKE, |mut participant: Vec<String>, completion| {
            participant.reverse();
            falls_back_on_any_namesake(participant, completion)
        })
        .missed_case(NAMESAKE_FINISHED, |participant, completion: Vec<String>| {
            solution(participant, completion.clone()).is_some_and(|name| completion.contains(&name))
        })
        .missed_case(LONE_RUNNER, |participant: Vec<String>| participant.len() == 1)
}

fn solution(mut participant: Vec<String>, mut completion: Vec<String>) -> Option<String> {
    participant.sort_unstable();
    completion.sort_unstable();
    let matching =
        participant.iter().zip(&completion).take_while(|(one, other)| one == other).count();
    let missing = participant.remove(matching);
    (participant == completion).then_some(missing)
}

fn race(rng: &mut Rng, size: Size) -> Json {
    // Short names of few letters give namesakes, and names that contain one another.
    let styles = [(26, 20), (26, 3), (3, 1), (2, 3)];
    let (letters, longest) = if size.is_largest() { styles[0] } else { rng.pick(&styles) };
    let mut participant: Vec<String> = Vec::new();
    for _ in 0..size.count(rng, 1, 100_000) {
        let length = rng.roll(1..=longest);
        participant
            .push((0..length).map(|_| char::from(b'a' + rng.index(letters) as u8)).collect());
    }
    let mut completion = participant.clone();
    rng.shuffle(&mut completion);
    completion.pop();
    json!([participant, completion])
}

fn falls_back_on_any_namesake(participant: Vec<String>, completion: Vec<String>) -> Option<String> {
    let (entered, finished) = (participant.iter().counts(), completion.iter().counts());
    let absent = participant.iter().find(|name| !finished.contains_key(name));
    absent.or_else(|| participant.iter().find(|name| entered[name] > 1)).cloned()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(participant: Vec<String>, completion: Vec<String>) -> Option<String> {
        let count = |names: &[String], name: &String| names.iter().filter(|&it| it == name).count();
        participant
            .iter()
            .find(|name| count(&participant, name) > count(&completion, name))
            .cloned()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
