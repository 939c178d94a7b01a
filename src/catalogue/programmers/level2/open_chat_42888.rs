//! One pass finds each user's last nickname, and a second writes the messages. O(n).

use std::collections::{HashMap, HashSet};

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    record = list 1..100000 of (
        "Enter {text 1..10 of "a-zA-Z0-9"} {text 1..10 of "a-zA-Z0-9"}"
        | "Leave {text 1..10 of "a-zA-Z0-9"}"
        | "Change {text 1..10 of "a-zA-Z0-9"} {text 1..10 of "a-zA-Z0-9"}")
"#;

const PROMISE: Promise = Promise {
    ko: "방 밖에 있는 유저만 Enter를, 방 안에 있는 유저만 Leave와 Change를 할 수 있습니다.",
    en: "Only a user outside the room may Enter, and only one inside may Leave or Change.",
};

const FORGETS_WHO_LEFT: Mistake = Mistake::new(
    "forgets-who-left",
    "방을 나간 유저의 닉네임을 잊어버리는",
    "forget the nickname of a user who has left the room",
);
const MATCHES_PART_OF_AN_ID: Mistake = Mistake::new(
    "matches-part-of-an-id",
    "한 아이디가 다른 아이디에 포함되면 둘을 같은 유저로 보는",
    "take two users for one when one id is part of the other",
);
const REENTRY_KEEPS_OLD_NAME: Mistake = Mistake::new(
    "reentry-keeps-old-name",
    "새 닉네임으로 다시 들어온 유저의 닉네임을 바꾸지 않는",
    "keep the old nickname of a user who comes back under a new one",
);

pub fn listing() -> Listing {
    Listing::programmers(42888, "오픈채팅방", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"["Enter uid1234 Muzi","Enter uid4567 Prodo","Leave uid1234","Enter uid1234 Prodo",
                "Change uid4567 Ryan"]"#,
            concat!(
                r#"["Prodo님이 들어왔습니다.","Ryan님이 들어왔습니다.","#,
                r#""Prodo님이 나갔습니다.","Prodo님이 들어왔습니다."]"#
            ),
        )
        .validator(is_legal, PROMISE)
        .generator(chat)
        // What a missing name prints as depends on the language.
        .mistake(FORGETS_WHO_LEFT, |record: Vec<String>| forgets_who_left(&record, "null"))
        .mistake(FORGETS_WHO_LEFT, |record: Vec<String>| forgets_who_left(&record, "undefined"))
        .mistake(FORGETS_WHO_LEFT, |record: Vec<String>| forgets_who_left(&record, ""))
        .mistake(MATCHES_PART_OF_AN_ID, matches_part_of_an_id)
        .mistake(REENTRY_KEEPS_OLD_NAME, renames_only_on_change)
}

fn solution(record: Vec<String>) -> Vec<String> {
    let mut nicknames = HashMap::new();
    for line in &record {
        if let [_, user, nickname] = words(line)[..] {
            nicknames.insert(user, nickname);
        }
    }
    messages(&record, &nicknames)
}

fn messages(record: &[String], nicknames: &HashMap<&str, &str>) -> Vec<String> {
    let message = |line: &String| match words(line)[..] {
        ["Enter", user, _] => Some(format!("{}님이 들어왔습니다.", nicknames[user])),
        ["Leave", user] => Some(format!("{}님이 나갔습니다.", nicknames[user])),
        _ => None,
    };
    record.iter().filter_map(message).collect()
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn is_legal(record: Vec<String>) -> bool {
    let mut inside = HashSet::new();
    record.iter().map(|line| words(line)).all(|words| match words[0] {
        "Enter" => inside.insert(words[1]),
        "Leave" => inside.remove(words[1]),
        _ => inside.contains(words[1]),
    })
}

fn chat(rng: &mut Rng, size: Size) -> Json {
    // With few letters, names repeat, differ only in case, and start one another.
    let (letters, longest) = if size.is_largest() {
        ("abcxyzABCXYZ0189", 10)
    } else {
        (rng.pick(&["aA", "ab1", "01", "abcxyzABCXYZ0189"]), rng.pick(&[1, 2, 3, 10]))
    };
    let name = |rng: &mut Rng| -> String {
        (0..rng.roll(1..=longest)).map(|_| char::from(rng.pick(letters.as_bytes()))).collect()
    };
    let length = size.count(rng, 1, 100000);
    let users: Vec<String> = (0..=length / 2).map(|_| name(rng)).collect();
    let (mut record, mut inside) = (Vec::new(), HashSet::new());
    for _ in 0..length {
        let user = users[rng.index(users.len())].as_str();
        if inside.insert(user) {
            record.push(format!("Enter {user} {}", name(rng)));
        } else if rng.chance(40) {
            record.push(format!("Change {user} {}", name(rng)));
        } else {
            inside.remove(user);
            record.push(format!("Leave {user}"));
        }
    }
    json!([record])
}

fn forgets_who_left(record: &[String], missing: &str) -> Vec<String> {
    let mut nicknames = HashMap::new();
    for line in record {
        let words = words(line);
        nicknames.insert(words[1], *words.get(2).unwrap_or(&missing));
    }
    messages(record, &nicknames)
}

fn matches_part_of_an_id(record: Vec<String>) -> Vec<String> {
    let mut nicknames = HashMap::new();
    for line in &record {
        if let [_, user, nickname] = words(line)[..] {
            nicknames.insert(user, nickname);
            for (other, name) in &mut nicknames {
                if other.contains(user) {
                    *name = nickname;
                }
            }
        }
    }
    messages(&record, &nicknames)
}

fn renames_only_on_change(record: Vec<String>) -> Vec<String> {
    let mut nicknames = HashMap::new();
    for line in &record {
        if let [action, user, nickname] = words(line)[..]
            && (action == "Change" || !nicknames.contains_key(user))
        {
            nicknames.insert(user, nickname);
        }
    }
    messages(&record, &nicknames)
}

#[cfg(test)]
mod tests {
    use super::words;
    use crate::catalogue::proof::Proof;

    /// Rewrites the old messages at each new nickname.
    fn simulate(record: &[String]) -> Vec<String> {
        let mut shown: Vec<[&str; 3]> = Vec::new();
        for words in record.iter().map(|line| words(line)) {
            let earlier = shown.iter().find(|it| it[0] == words[1]).map_or("", |it| it[1]);
            match words[0] {
                "Enter" => shown.push([words[1], "", "들어왔습니다"]),
                "Leave" => shown.push([words[1], earlier, "나갔습니다"]),
                _ => (),
            }
            for message in shown.iter_mut().filter(|it| it[0] == words[1]) {
                message[1] = words.get(2).unwrap_or(&message[1]);
            }
        }
        shown.iter().map(|[_, nickname, action]| format!("{nickname}님이 {action}.")).collect()
    }

    fn brute_force(record: Vec<String>) -> Option<Vec<String>> {
        Some(simulate(&record))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
