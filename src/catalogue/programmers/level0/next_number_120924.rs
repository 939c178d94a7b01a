//! Equal first steps mean a common difference, and anything else a common ratio. O(1).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const PROGRESSION: Promise = Promise {
    ko: "등차수열이거나, 공비가 0이 아닌 정수인 등비수열이어야 합니다.",
    en: "It must have a common difference, or a whole common ratio other than 0.",
};

const QUOTIENT_AS_RATIO: Mistake = Mistake::new(
    "quotient-as-ratio",
    "나눗셈의 몫만 같은 등차수열을 등비수열로 보는",
    "take equal whole quotients for a common ratio",
);
const WRONG_RATIO: Mistake = Mistake::new(
    "wrong-ratio",
    "등비수열에서 공비가 아닌 수를 곱하는",
    "multiply by something other than the common ratio",
);

pub fn listing() -> Listing {
    Listing::programmers(120924, "다음에 올 숫자", solution)
        .level(0)
        .input("common = list 3..999 of -999..1999")
        .example("[1,2,3,4]", "5")
        .example("[2,4,8]", "16")
        .validator(is_legal, PROGRESSION)
        .generator(progression)
        .mistake(QUOTIENT_AS_RATIO, |common: Vec<i64>| {
            trusts_whole_quotients(common, |one, other| one / other)
        })
        .mistake(QUOTIENT_AS_RATIO, |common: Vec<i64>| {
            trusts_whole_quotients(common, floor_quotient)
        })
        .mistake(WRONG_RATIO, |common| with_ratio(common, |first, second| second - first))
        .mistake(WRONG_RATIO, |common| with_ratio(common, |first, _| first))
        .mistake(WRONG_RATIO, |common| with_ratio(common, |_, _| 2))
}

fn solution(common: Vec<i64>) -> i64 {
    let (step, last) = (common[1] - common[0], common[common.len() - 1]);
    if common[2] - common[1] == step { last + step } else { last * (common[1] / common[0]) }
}

fn is_legal(common: Vec<i64>) -> bool {
    let step = common[1] - common[0];
    let ratio = common[1].checked_div(common[0]).unwrap_or(0);
    common.windows(2).all(|pair| pair[1] == pair[0] + step)
        || ratio != 0 && common.windows(2).all(|pair| pair[1] == pair[0] * ratio)
}

fn trusts_whole_quotients(common: Vec<i64>, divide: fn(i64, i64) -> i64) -> i64 {
    if common[..2].contains(&0) || divide(common[1], common[0]) != divide(common[2], common[1]) {
        return solution(common);
    }
    common[common.len() - 1] * divide(common[1], common[0])
}

fn floor_quotient(one: i64, other: i64) -> i64 {
    (one * other.signum()).div_euclid(other.abs())
}

fn progression(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 3, 999);
    let reach = rng.pick(&[2, 10, 100, 999]);
    let (ratio, step) = if size.is_largest() {
        (1, 1)
    } else if rng.chance(50) {
        (1, rng.between(-reach / 2, reach / 2))
    } else {
        (rng.pick(&[-5, -3, -2, -1, 2, 3, 4, 10]), 0)
    };
    loop {
        let any = rng.between(-reach, reach);
        let first = rng.pick(&[any, any, any, 0, -step]);
        let terms = std::iter::successors(Some(first), |term| Some(term * ratio + step));
        let common =
            terms.take(length).take_while(|term| (-999..2000).contains(term)).collect_vec();
        if common.len() >= 3 {
            return json!([common]);
        }
    }
}

fn with_ratio(common: Vec<i64>, ratio: fn(i64, i64) -> i64) -> i64 {
    if common[2] - common[1] == common[1] - common[0] {
        return solution(common);
    }
    common[common.len() - 1] * ratio(common[0], common[1])
}
