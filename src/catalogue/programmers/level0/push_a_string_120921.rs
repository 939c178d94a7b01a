//! B written twice holds A at the place that is the number of pushes. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    let length = 1..99
    A = text length of "a-z"
    B = text length of "a-z"
"#;

const PUSHES_LEFT: Mistake =
    Mistake::new("pushes-left", "문자열을 왼쪽으로 미는 횟수를 세는", "count pushes to the left");

pub fn listing() -> Listing {
    Listing::programmers(120921, "문자열 밀기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""hello", "ohell""#, "1")
        .example(r#""apple", "elppa""#, "-1")
        .example(r#""atat", "tata""#, "1")
        .example(r#""abc", "abc""#, "0")
        .shape("pushed", Scope::Aimed, pushed)
        .shape("long-and-pushed", Scope::Random, pushed)
        .mistake(PUSHES_LEFT, |a: String, b: String| solution(b, a))
        .mistake(PUSHES_LEFT, takes_the_shorter_way)
}

fn solution(a: String, b: String) -> i64 {
    b.repeat(2).find(&a).map_or(-1, |place| place as i64)
}

fn takes_the_shorter_way(a: String, b: String) -> i64 {
    solution(a.clone(), b.clone()).min(solution(b, a))
}

fn pushed(rng: &mut Rng, size: Size) -> Json {
    let letters = ('a'..=rng.pick(&['b', 'c', 'z'])).collect_vec();
    let a = (0..size.count(rng, 1, 99)).map(|_| rng.pick(&letters)).collect_vec();
    let mut b = a.clone();
    b.rotate_right(rng.index(a.len()));
    if rng.chance(25) {
        b.swap(0, rng.index(a.len()));
    }
    json!([String::from_iter(a), String::from_iter(b)])
}
#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(mut a: String, b: String) -> Option<i64> {
        for pushes in 0..a.len() as i64 {
            if a == b {
                return Some(pushes);
            }
            let last = a.pop()?;
            a.insert(0, last);
        }
        Some(-1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
