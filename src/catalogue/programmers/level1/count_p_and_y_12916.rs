//! Count both letters in either case. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const ONE_CASE_ONLY: Mistake = Mistake::new(
    "one-case-only",
    "대문자와 소문자를 구별해서 세는",
    "count upper-case and lower-case letters apart",
);
const NEITHER_LETTER: Mistake = Mistake::new(
    "neither-letter",
    "p와 y가 하나도 없을 때 false를 반환하는",
    "return false when there is no p and no y",
);
const ABSENT_LETTER: Mistake = Mistake::new(
    "absent-letter",
    "p나 y가 한 번도 나오지 않는 문자열을 제대로 처리하지 못하는",
    "mishandle a string in which p or y never occurs",
);

pub fn listing() -> Listing {
    Listing::programmers(12916, "문자열 내 p와 y의 개수", solution)
        .level(1)
        .input(r#"s = text 1..50 of "a-zA-Z""#)
        .example(r#""pPoooyY""#, "true")
        .example(r#""Pyy""#, "false")
        .shape("p-and-y", Scope::Aimed, p_and_y)
        .shape("more-p-and-y", Scope::Random, p_and_y)
        .mistake(ONE_CASE_ONLY, |s: String| are_even(&s, 'p', 'y'))
        .mistake(ONE_CASE_ONLY, |s: String| are_even(&s, 'P', 'Y'))
        .mistake(ONE_CASE_ONLY, |s: String| are_even(&s, 'p', 'y') && are_even(&s, 'P', 'Y'))
        .mistake(NEITHER_LETTER, |s: String| s.contains(['p', 'P']) && solution(s))
        .mistake(ABSENT_LETTER, |s: String| !has_both(&s) || solution(s))
}

fn solution(s: String) -> bool {
    are_even(&s.to_lowercase(), 'p', 'y')
}

fn are_even(s: &str, one: char, other: char) -> bool {
    s.matches(one).count() == s.matches(other).count()
}

fn p_and_y(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 50);
    json!([(0..count).map(|_| rng.pick(&['p', 'P', 'y', 'Y', 'o'])).join("")])
}

fn has_both(s: &str) -> bool {
    s.contains(['p', 'P']) && s.contains(['y', 'Y'])
}
