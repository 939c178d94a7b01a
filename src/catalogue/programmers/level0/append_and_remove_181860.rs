//! Append or remove as each flag says. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

const INPUT: &str = "
    arr = list 1..100 of 1..9
    flag = list len(arr) of (true | false)
";

const PROMISE: Promise = Promise {
    ko: "X의 길이보다 많은 원소를 뺄 수 없습니다.",
    en: "No step may remove more elements than X has.",
};

pub fn listing() -> Listing {
    Listing::programmers(181860, "빈 배열에 추가, 삭제하기", solution)
        .level(0)
        .input(INPUT)
        .example("[3,2,4,1,3], [true,false,true,false,false]", "[3,3,3,3,4,4,4,4]")
        .validator(|arr, flag| solution(arr, flag).is_some(), PROMISE)
        .generator(steps)
}

fn solution(arr: Vec<usize>, flag: Vec<bool>) -> Option<Vec<usize>> {
    let mut x = Vec::new();
    for (amount, appends) in arr.into_iter().zip(flag) {
        if appends {
            x.extend(vec![amount; 2 * amount]);
        } else {
            x.truncate(x.len().checked_sub(amount)?);
        }
    }
    Some(x)
}

fn steps(rng: &mut Rng, size: Size) -> Json {
    let (mut arr, mut flag, mut length) = (Vec::new(), Vec::new(), 0);
    let percent = rng.pick(&[10, 40, 80]);
    for _ in 0..size.count(rng, 1, 100) {
        let appends = length == 0 || rng.chance(percent);
        let amount = rng.roll(1..=if appends { 9 } else { length.min(9) });
        length = if appends { length + 2 * amount } else { length - amount };
        arr.push(amount);
        flag.push(appends);
    }
    json!([arr, flag])
}
