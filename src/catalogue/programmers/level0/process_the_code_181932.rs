//! Keep a letter if its index has the parity of the mode. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const NOTHING_KEPT: Mistake = Mistake::new(
    "nothing-kept",
    "ret가 빈 문자열일 때 \"EMPTY\"를 반환하지 않는",
    "fail to return \"EMPTY\" when no letter is kept",
);

pub fn listing() -> Listing {
    Listing::programmers(181932, "코드 처리하기", solution)
        .level(0)
        .input(r#"code = text 1..100000 of "a-z1""#)
        .example(r#""abc1abc1abc""#, r#""acbac""#)
        .shape("many-switches", Scope::Aimed, many_switches)
        .missed_case(NOTHING_KEPT, |code: String| solution(code) == "EMPTY")
}

fn solution(code: String) -> String {
    let (mut mode, mut kept) = (0, String::new());
    for (i, letter) in code.chars().enumerate() {
        if letter == '1' {
            mode = 1 - mode;
        } else if i % 2 == mode {
            kept.push(letter);
        }
    }
    if kept.is_empty() { "EMPTY".to_owned() } else { kept }
}

fn many_switches(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 1, 100_000);
    let mut sign = || if rng.chance(50) { '1' } else { char::from(b'a' + rng.index(26) as u8) };
    json!([(0..length).map(|_| sign()).collect::<String>()])
}
