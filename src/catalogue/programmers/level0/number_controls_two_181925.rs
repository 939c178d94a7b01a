//! The difference of two neighbours tells the key. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

const INPUT: &str = "
    numLog = list 2..100000 of -1100000..1100000
    where -100000 <= numLog[0] <= 100000
";

const PROMISE: Promise = Promise {
    ko: "이웃한 두 수의 차는 1 또는 10이어야 합니다.",
    en: "Neighbouring numbers must differ by 1 or 10.",
};

pub fn listing() -> Listing {
    Listing::programmers(181925, "수 조작하기 2", solution)
        .level(0)
        .input(INPUT)
        .example("[0,1,0,10,0,1,0,10,0,-1,-2,-1]", r#""wsdawsdassw""#)
        .validator(|log| solution(log).is_some(), PROMISE)
        .generator(walk)
}

fn solution(log: Vec<i64>) -> Option<String> {
    let key = |pair: &[i64]| match pair[1] - pair[0] {
        1 => Some('w'),
        -1 => Some('s'),
        10 => Some('d'),
        -10 => Some('a'),
        _ => None,
    };
    log.windows(2).map(key).collect()
}

fn walk(rng: &mut Rng, size: Size) -> Json {
    let any = rng.between(-100_000, 100_000);
    let mut log = vec![rng.pick(&[0, 1, -10, any, any, 100_000, -100_000])];
    for i in 1..size.count(rng, 2, 100_000) {
        log.push(log[i - 1] + rng.pick(&[1, -1, 10, -10]));
    }
    json!([log])
}
