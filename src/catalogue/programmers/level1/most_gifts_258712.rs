//! Tabulate who gave how many to whom, then settle each pair: by their gifts to each other, and
//! then by gift index. O(gifts × friends + friends²).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

// The page gives names no least length; an empty one is left out.
const INPUT: &str = r#"
    friends = distinct list 2..50 of text 1..10 of "a-z"
    gifts = list 1..10000 of "{a = from friends} {b = from friends}{where a != b}"
"#;

const EVEN_EXCHANGE: Mistake = Mistake::new(
    "even-exchange",
    "같은 수의 선물을 주고받은 두 사람의 선물 지수를 비교하지 않는",
    "fail to compare the gift indexes of two friends who gave each other equally many",
);
const INDEX_BEFORE_EXCHANGE: Mistake = Mistake::new(
    "index-before-exchange",
    "선물을 더 적게 준 사람도 선물 지수가 크면 선물을 받게 하는",
    "let a higher gift index win even for the one of a pair who gave fewer",
);
const MATCHES_A_PART: Mistake = Mistake::new(
    "matches-a-part",
    "다른 이름의 일부인 이름을 그 이름과 혼동하는",
    "confuse a name with a longer one of which it is a part",
);

pub fn listing() -> Listing {
    Listing::programmers(258712, "가장 많이 받은 선물", solution)
        .level(1)
        .input(INPUT)
        .example(
            r#"["muzi","ryan","frodo","neo"], ["muzi frodo","muzi frodo","ryan muzi","ryan muzi",
               "ryan muzi","frodo muzi","frodo ryan","neo muzi"]"#,
            "2",
        )
        .example(
            r#"["joy","brad","alessandro","conan","david"], ["alessandro brad","alessandro joy",
               "alessandro conan","david alessandro","alessandro david"]"#,
            "4",
        )
        .example(r#"["a","b","c"], ["a b","b a","c a","a c","a c","c a"]"#, "0")
        .shape("names-within-names", Scope::Aimed, names_within_names)
        .mistake(EVEN_EXCHANGE, |friends, gifts| {
            most_received(friends, gifts, str::eq, |gave, got, lead| {
                gave > got || gave + got == 0 && lead > 0
            })
        })
        .mistake(INDEX_BEFORE_EXCHANGE, |friends, gifts| {
            most_received(friends, gifts, str::eq, |gave, got, lead| gave > got || lead > 0)
        })
        .mistake(MATCHES_A_PART, |friends, gifts| {
            most_received(friends, gifts, |name, friend| name.contains(friend), receives)
        })
}

fn solution(friends: Vec<String>, gifts: Vec<String>) -> usize {
    most_received(friends, gifts, str::eq, receives)
}

/// `lead` is how far one's gift index is above the other's.
fn receives(gave: i64, got: i64, lead: i64) -> bool {
    gave > got || gave == got && lead > 0
}

fn most_received(
    friends: Vec<String>,
    gifts: Vec<String>,
    is_name: fn(&str, &str) -> bool,
    rule: fn(i64, i64, i64) -> bool,
) -> usize {
    let count = friends.len();
    let places = |name| friends.iter().positions(move |friend| is_name(name, friend));
    let (mut given, mut gift_index) = (vec![vec![0; count]; count], vec![0; count]);
    for (giver, taker) in gifts.iter().filter_map(|gift| gift.split_once(' ')) {
        for (giver, taker) in places(giver).cartesian_product(places(taker)) {
            given[giver][taker] += 1;
            gift_index[giver] += 1;
            gift_index[taker] -= 1;
        }
    }
    let wins = |a: usize, b: usize| rule(given[a][b], given[b][a], gift_index[a] - gift_index[b]);
    (0..count).map(|a| (0..count).filter(|&b| wins(a, b)).count()).max().unwrap_or(0)
}

fn names_within_names(rng: &mut Rng, size: Size) -> Json {
    let mut names = ["a", "b", "c", "ab", "ba", "abc"];
    rng.shuffle(&mut names);
    let count = 2 + rng.index(5);
    let mut gifts = Vec::new();
    for _ in 0..size.count(rng, 1, 20) {
        let giver = rng.index(count);
        let taker = (giver + 1 + rng.index(count - 1)) % count;
        gifts.push(format!("{} {}", names[giver], names[taker]));
    }
    json!([names[..count], gifts])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Counts afresh for each pair; `is_name` says whether a name in a gift is a friend's.
    fn recount(friends: &[String], gifts: &[String], is_name: fn(&str, &str) -> bool) -> usize {
        let gifts: Vec<_> = gifts.iter().filter_map(|gift| gift.split_once(' ')).collect();
        let gave = |a, b| gifts.iter().filter(|it| is_name(it.0, a) && is_name(it.1, b)).count();
        let index = |a| -> i64 {
            gifts.iter().map(|it| i64::from(is_name(it.0, a)) - i64::from(is_name(it.1, a))).sum()
        };
        let wins =
            |a, b| gave(a, b) > gave(b, a) || gave(a, b) == gave(b, a) && index(a) > index(b);
        friends.iter().map(|a| friends.iter().filter(|b| wins(a, b)).count()).max().unwrap()
    }

    fn brute_force(friends: Vec<String>, gifts: Vec<String>) -> Option<usize> {
        (friends.len() <= 15).then(|| recount(&friends, &gifts, |name, friend| name == friend))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
