//! A spell is a number in base 26 with the digits 1 to 26. In rising order, each ban at or before
//! the wanted place pushes it one further. O(bans log bans).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    n = 1..10^15
    bans = distinct list 1..300000 of text 1..11 of "a-z"
"#;

const BANS_OUT_OF_ORDER: Mistake = Mistake::new(
    "bans-out-of-order",
    "삭제된 주문을 주문서에 적힌 순서와 다른 순서로 살펴보는",
    "go through the bans in another order than that of the book",
);
const COUNTS_BANS_ONCE: Mistake = Mistake::new(
    "counts-bans-once",
    "원래의 n번째 주문보다 뒤에 있는 삭제된 주문을 모두 무시하는",
    "ignore every ban that lies past the n-th spell of the whole book",
);
const RETURNS_A_BAN: Mistake = Mistake::new(
    "returns-a-ban",
    "찾은 주문이 바로 삭제된 주문일 때 그대로 반환하는",
    "return a spell that is itself banned",
);
const LETTER_Z: Mistake = Mistake::new(
    "letter-z",
    "답에 z가 들어가는 경우를 처리하지 못하는",
    "mishandle an answer that has a z in it",
);

pub fn listing() -> Listing {
    Listing::programmers(389481, "봉인된 주문", solution)
        .level(3)
        .input(INPUT)
        .example(r#"30, ["d","e","bb","aa","ae"]"#, r#""ah""#)
        .example(r#"7388, ["gqk","kdn","jxj","jxi","fug","jxg","ewq","len","bhc"]"#, r#""jxk""#)
        .shape("bans-nearby", Scope::Aimed, bans_nearby)
        .shape("random-bans-nearby", Scope::Random, bans_nearby)
        .shape("largest-bans-nearby", Scope::Large, bans_nearby)
        .mistake(BANS_OUT_OF_ORDER, |n: i64, bans: Vec<String>| {
            skip(n, bans.iter().sorted().map(|ban| place_of(ban)))
        })
        .mistake(BANS_OUT_OF_ORDER, |n: i64, bans: Vec<String>| {
            skip(n, bans.iter().map(|ban| place_of(ban)))
        })
        .mistake(COUNTS_BANS_ONCE, |n: i64, bans: Vec<String>| {
            spell_at(n + bans.iter().filter(|ban| place_of(ban) <= n).count() as i64)
        })
        .mistake(RETURNS_A_BAN, |n: i64, bans: Vec<String>| {
            skip(n, bans.iter().map(|ban| place_of(ban) + 1).sorted())
        })
        .missed_case(LETTER_Z, |n: i64, bans: Vec<String>| solution(n, bans).contains('z'))
}

fn solution(n: i64, bans: Vec<String>) -> String {
    skip(n, bans.iter().map(|ban| place_of(ban)).sorted())
}

fn skip(mut place: i64, banned: impl Iterator<Item = i64>) -> String {
    for ban in banned {
        if ban <= place {
            place += 1;
        }
    }
    spell_at(place)
}

fn place_of(spell: &str) -> i64 {
    spell.bytes().fold(0, |place, letter| place * 26 + i64::from(letter - b'a') + 1)
}

fn spell_at(mut place: i64) -> String {
    let mut spell = String::new();
    while place > 0 {
        spell.insert(0, char::from(b'a' + ((place - 1) % 26) as u8));
        place = (place - 1) / 26;
    }
    spell
}

/// The bans crowd around the n-th spell, often where the spells grow a letter longer.
fn bans_nearby(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 300_000);
    let letters = if size.is_largest() { 10 } else { 1 + rng.index(10) };
    let last = place_of(&"z".repeat(letters));
    let any = rng.between(1, (last * 26).min(10_i64.pow(15) - 1_000_000));
    let first = (rng.pick(&[last, any]) - rng.index(2 * count) as i64).max(1);
    let mut places = (first..).take(count + count / 2).collect_vec();
    rng.shuffle(&mut places);
    let bans = places[..count].iter().map(|&place| spell_at(place)).collect_vec();
    json!([first + rng.index(count) as i64, bans])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize, bans: Vec<String>) -> Option<String> {
        if n > 2000 {
            return None;
        }
        let book =
            (1..).flat_map(|length| (0..length).map(|_| 'a'..='z').multi_cartesian_product());
        book.map(String::from_iter).filter(|spell| !bans.contains(spell)).nth(n - 1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
