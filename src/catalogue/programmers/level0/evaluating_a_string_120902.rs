//! Add or subtract each number in turn. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    my_string = "{1..20000}{text 1..24 of (" + {1..20000}" | " - {1..20000}")}"
    where len(my_string) <= 100
"#;

const PROMISE: Promise = Promise {
    ko: "결과는 1 이상 100,000 이하, 중간 계산 값은 -100,000 이상 100,000 이하여야 합니다.",
    en: "The result must be from 1 to 100,000, and each value on the way within 100,000 of zero.",
};

const ONE_OPERATOR: Mistake =
    Mistake::new("one-operator", "첫 번째 연산만 계산하는", "work out only the first operation");

pub fn listing() -> Listing {
    Listing::programmers(120902, "문자열 계산하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""3 + 4""#, "7")
        .validator(is_legal, PROMISE)
        .generator(make)
        .mistake(ONE_OPERATOR, |text: String| terms(&text)[..2].iter().sum::<i64>())
}

fn solution(my_string: String) -> i64 {
    terms(&my_string).iter().sum()
}

/// Each with its sign.
fn terms(text: &str) -> Vec<i64> {
    text.replace("+ ", "").replace("- ", "-").split(' ').map(number).collect()
}

fn is_legal(my_string: String) -> bool {
    let mut total = 0;
    for term in terms(&my_string) {
        total += term;
        if total.abs() > 100_000 {
            return false;
        }
    }
    total >= 1
}

fn make(rng: &mut Rng, size: Size) -> Json {
    let most = if size.is_largest() { 9 } else { rng.pick(&[9, 100, 20_000]) };
    loop {
        let mut text = rng.roll(1..=most).to_string();
        for _ in 0..size.count(rng, 1, if most == 9 { 24 } else { 11 }) {
            text += &format!(" {} {}", rng.pick(&['+', '-']), rng.roll(1..=most));
        }
        if is_legal(text.clone()) {
            return json!([text]);
        }
    }
}
