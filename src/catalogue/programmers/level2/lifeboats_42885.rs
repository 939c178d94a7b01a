//! The heaviest person left takes a boat, with the lightest if the two fit. O(n log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "
    people = list 1..50000 of 40..239
    limit = max(people)+1..240
";

const PAIRS_THE_LIGHTEST: Mistake = Mistake::new(
    "pairs-the-lightest",
    "가벼운 사람끼리 먼저 짝을 짓는",
    "pair the lightest people with each other",
);
const MORE_THAN_TWO: Mistake = Mistake::new(
    "more-than-two",
    "보트 하나에 세 명 이상도 태우는",
    "put more than two people in a boat",
);
const LIMIT_EXCLUDED: Mistake = Mistake::new(
    "limit-excluded",
    "몸무게의 합이 무게 제한과 딱 같은 두 사람을 함께 태우지 않는",
    "keep apart two people whose weights add up to exactly the limit",
);
const LAST_PERSON_LEFT: Mistake = Mistake::new(
    "last-person-left",
    "마지막에 혼자 남은 사람의 보트를 세지 않는",
    "count no boat for a person who is left alone at the end",
);

pub fn listing() -> Listing {
    Listing::programmers(42885, "구명보트", solution)
        .level(2)
        .input(INPUT)
        .example("[70,50,80,50], 100", "3")
        .example("[70,80,50], 100", "3")
        .time_limits(EFFICIENCY_TEST)
        .rejects_quadratic(50_000, all_in_pairs)
        .mistake(PAIRS_THE_LIGHTEST, pairs_the_lightest)
        .mistake(MORE_THAN_TWO, fills_each_boat)
        .mistake(MORE_THAN_TWO, fills_from_the_lightest)
        .mistake(LIMIT_EXCLUDED, |people, limit: i64| solution(people, limit - 1))
        .mistake(LAST_PERSON_LEFT, stops_at_one_person)
}

fn solution(mut people: Vec<i64>, limit: i64) -> usize {
    people.sort_unstable();
    let (mut waiting, mut boats) = (&people[..], 0);
    while let [others @ .., heaviest] = waiting {
        waiting = match others {
            [lightest, rest @ ..] if lightest + heaviest <= limit => rest,
            _ => others,
        };
        boats += 1;
    }
    boats
}

/// Each boat takes one from either end of the sorted list.
fn all_in_pairs(count: usize) -> Json {
    let people: Vec<usize> = (0..count).map(|index| 40 + index * 37 % 80).collect();
    json!([people, 240])
}

fn pairs_the_lightest(mut people: Vec<i64>, limit: i64) -> usize {
    people.sort_unstable();
    people.len() - people.chunks_exact(2).filter(|pair| pair[0] + pair[1] <= limit).count()
}

fn fills_each_boat(mut people: Vec<i64>, limit: i64) -> usize {
    people.sort_unstable_by(|one, other| other.cmp(one));
    let mut boats = 0;
    while boats < people.len() {
        let mut load = people[boats];
        boats += 1;
        while boats < people.len() && load + people[people.len() - 1] <= limit {
            load += people.pop().unwrap_or_default();
        }
    }
    boats
}

fn fills_from_the_lightest(mut people: Vec<i64>, limit: i64) -> usize {
    people.sort_unstable();
    let (mut boats, mut load) = (1, 0);
    for weight in people {
        if load + weight > limit {
            (boats, load) = (boats + 1, 0);
        }
        load += weight;
    }
    boats
}

fn stops_at_one_person(mut people: Vec<i64>, limit: i64) -> usize {
    people.sort_unstable();
    let (mut lightest, mut heaviest) = (0, people.len() - 1);
    while lightest < heaviest {
        lightest += usize::from(people[lightest] + people[heaviest] <= limit);
        heaviest -= 1;
    }
    people.len() - 1 - heaviest
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The first person goes alone, or with each other one in turn.
    fn brute_force(mut people: Vec<i64>, limit: i64) -> Option<usize> {
        if people.len() > 9 {
            return None;
        }
        let Some(first) = people.pop() else { return Some(0) };
        let partners = (0..people.len()).filter(|&other| first + people[other] <= limit);
        let rests = partners.map(|other| [&people[..other], &people[other + 1..]].concat());
        rests.chain([people.clone()]).map(|rest| Some(1 + brute_force(rest, limit)?)).min()?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
