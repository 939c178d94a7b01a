//! Take the patterns in turn, keeping every set of users, as bits, that they can have matched.
//! O(patterns × users × 2^users).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = r#"
    user_id = distinct list 1..8 of text 1..8 of "a-z0-9"
    banned_id = list 1..len(user_id) of text 1..8 of "*a-z0-9"
"#;

const JOINS_IDS: Mistake = Mistake::new(
    "joins-ids",
    "아이디를 이어 붙인 문자열이 같으면 서로 다른 목록도 하나로 세는",
    "count two different lists as one when their ids join into the same text",
);
const ONE_BANNED_ID: Mistake = Mistake::new(
    "one-banned-id",
    "불량 사용자 아이디가 하나뿐인 경우를 처리하지 못하는",
    "mishandle a list with only one banned id",
);
const COUNTS_ORDERS: Mistake = Mistake::new(
    "counts-orders",
    "아이디는 같고 순서만 다른 목록을 따로 세는",
    "count the same ids again when they come in another order",
);
const USER_TWICE: Mistake = Mistake::new(
    "user-twice",
    "한 사용자를 여러 불량 사용자 아이디에 겹쳐서 짝짓는",
    "match one user to several banned ids at once",
);
const IGNORES_LENGTH: Mistake = Mistake::new(
    "ignores-length",
    "길이가 다른 아이디도 앞부분만 맞으면 일치한다고 보는",
    "match an id of another length when its beginning fits",
);

pub fn listing() -> Listing {
    Listing::programmers(64064, "불량 사용자", solution)
        .level(3)
        .input(INPUT)
        .example(r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","abc1**"]"#, "2")
        .example(r#"["frodo","fradi","crodo","abc123","frodoc"], ["*rodo","*rodo","******"]"#, "2")
        .example(
            r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"]"#,
            "3",
        )
        .validator(
            is_legal,
            Promise {
                ko: "banned_id는 저마다 *를 포함하고, 서로 다른 사용자와 짝지을 수 있어야 합니다.",
                en: "Each banned_id must have a * and be able to match a user of its own.",
            },
        )
        .generator(masked_users)
        .shape("largest-all-stars", Scope::Large, all_stars)
        .shape("short-ids", Scope::Aimed, short_ids)
        .mistake(JOINS_IDS, joins_the_ids)
        .mistake(
            ONE_BANNED_ID,
            |user_id: Vec<String>, banned_id: Vec<String>| {
                if banned_id.len() == 1 { 0 } else { solution(user_id, banned_id) }
            },
        )
        .mistake(COUNTS_ORDERS, |user_id, banned_id| {
            ways(user_id, banned_id, is_new_match).values().sum::<usize>()
        })
        .mistake(USER_TWICE, |user_id, banned_id| {
            ways(user_id, banned_id, |pattern, user, _| matches(pattern, user)).len()
        })
        .mistake(USER_TWICE, |user_id, banned_id| {
            ways(user_id, banned_id, |pattern, user, _| matches(pattern, user))
                .values()
                .sum::<usize>()
        })
        .mistake(IGNORES_LENGTH, |user_id, banned_id| {
            ways(user_id, banned_id, |pattern, user, is_taken| {
                is_new_match(pattern, &user[..user.len().min(pattern.len())], is_taken)
            })
            .len()
        })
}

fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> usize {
    banned_sets(&user_id, &banned_id).len()
}

fn banned_sets(user_id: &[String], banned_id: &[String]) -> Vec<usize> {
    let mut sets = vec![0_usize];
    for pattern in banned_id {
        let mut grown = Vec::new();
        for (index, user) in user_id.iter().enumerate() {
            if matches(pattern, user) {
                let bit = 1 << index;
                grown.extend(sets.iter().filter(|&set| set & bit == 0).map(|set| set | bit));
            }
        }
        grown.sort_unstable();
        grown.dedup();
        sets = grown;
    }
    sets
}

fn matches(pattern: &str, user: &str) -> bool {
    pattern.len() == user.len()
        && pattern.chars().zip(user.chars()).all(|(a, b)| a == '*' || a == b)
}

fn is_legal(user_id: Vec<String>, banned_id: Vec<String>) -> bool {
    banned_id.iter().all(|pattern| pattern.contains('*')) && solution(user_id, banned_id) > 0
}

/// The ids are alike, so that a pattern often matches several.
fn masked_users(rng: &mut Rng, size: Size) -> Json {
    let letters = rng.pick(&["ab", "ab1", "abcxyz0189"]).as_bytes();
    let (shortest, stars) = (rng.roll(1..=8), rng.pick(&[20, 60, 90]));
    let mut users: Vec<String> = Vec::new();
    for _ in 0..size.count(rng, 1, 8) {
        let length = (shortest + u32::from(rng.chance(25))).min(8);
        let user = (0..length).map(|_| char::from(rng.pick(letters))).collect();
        if !users.contains(&user) {
            users.push(user);
        }
    }
    let mut banned: Vec<String> = Vec::new();
    for user in &users[..=rng.index(users.len())] {
        let surely_hidden = rng.index(user.len());
        let mask =
            |(at, letter)| if at == surely_hidden || rng.chance(stars) { '*' } else { letter };
        banned.push(user.char_indices().map(mask).collect());
    }
    rng.shuffle(&mut users);
    json!([users, banned])
}

fn all_stars(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 8);
    let users: Vec<_> = (0..count).map(|index| format!("someone{index}")).collect();
    json!([users, vec!["********"; count]])
}

/// Two lists of these often join into one text, as a, bc and ab, c do.
fn short_ids(rng: &mut Rng, size: Size) -> Json {
    let mut users = vec!["a", "c", "ab", "bc"];
    let mut others = ["b", "aa", "ac", "bb", "cc", "abc"];
    rng.shuffle(&mut others);
    users.extend(&others[..size.count(rng, 0, 4)]);
    rng.shuffle(&mut users);
    json!([users, ["*", "**"]])
}

fn joins_the_ids(mut user_id: Vec<String>, banned_id: Vec<String>) -> usize {
    user_id.sort_unstable();
    let joined =
        |set: usize| (0..user_id.len()).filter(|i| set >> i & 1 == 1).map(|i| &user_id[i]).join("");
    banned_sets(&user_id, &banned_id).into_iter().map(joined).unique().count()
}

fn is_new_match(pattern: &str, user: &str, is_taken: bool) -> bool {
    !is_taken && matches(pattern, user)
}

/// Each set of users, with the number of ways in which the patterns can take it.
fn ways(
    user_id: Vec<String>,
    banned_id: Vec<String>,
    can_take: fn(&str, &str, bool) -> bool,
) -> HashMap<usize, usize> {
    let mut ways = HashMap::from([(0, 1)]);
    for pattern in &banned_id {
        for (set, count) in std::mem::take(&mut ways) {
            for (index, user) in user_id.iter().enumerate() {
                if can_take(pattern, user, set >> index & 1 == 1) {
                    *ways.entry(set | 1 << index).or_default() += count;
                }
            }
        }
    }
    ways
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::matches;
    use crate::catalogue::proof::Proof;

    /// Every way to give each pattern a user of its own.
    fn assignments(users: &[String], patterns: &[String]) -> Vec<Vec<String>> {
        let [pattern, others @ ..] = patterns else { return vec![Vec::new()] };
        let mut all = Vec::new();
        for rest in assignments(users, others) {
            let free = users.iter().filter(|user| matches(pattern, user) && !rest.contains(user));
            all.extend(free.map(|user| rest.iter().chain([user]).cloned().collect()));
        }
        all.iter_mut().for_each(|list: &mut Vec<String>| list.sort_unstable());
        all
    }

    fn brute_force(user_id: Vec<String>, banned_id: Vec<String>) -> Option<usize> {
        Some(HashSet::<_>::from_iter(assignments(&user_id, &banned_id)).len())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
