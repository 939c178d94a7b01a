//! Remember where each letter was last seen. O(n).

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"s = text 1..10000 of "a-z""#;

const MISSES_FIRST_PLACE: Mistake = Mistake::new(
    "misses-first-place",
    "문자열의 맨 앞에 있는 글자를 나온 적이 없는 것으로 보는",
    "overlook the letter at the very start of the string",
);
const FARTHEST_LETTER: Mistake = Mistake::new(
    "farthest-letter",
    "가장 가까운 같은 글자가 아니라 맨 처음 나온 같은 글자까지의 거리를 재는",
    "measure to the first of the same letters, and not to the nearest",
);

pub fn listing() -> Listing {
    Listing::programmers(142086, "가장 가까운 같은 글자", solution)
        .level(1)
        .input(INPUT)
        .example(r#""banana""#, "[-1,-1,-1,2,2,2]")
        .example(r#""foobar""#, "[-1,-1,1,-1,-1,-1]")
        .shape("far-apart", Scope::Random, far_apart)
        .shape("farthest-apart", Scope::Large, far_apart)
        .mistake(MISSES_FIRST_PLACE, |s: String| solution(format!("?{}", &s[1..])))
        .mistake(FARTHEST_LETTER, measures_to_the_first)
}

fn solution(s: String) -> Vec<i64> {
    let mut last_places = HashMap::new();
    let mut distances = Vec::new();
    for (place, letter) in (0..).zip(s.chars()) {
        let before = last_places.insert(letter, place);
        distances.push(before.map_or(-1, |before| place - before));
    }
    distances
}

fn measures_to_the_first(s: String) -> Vec<i64> {
    let mut distances = Vec::new();
    for (place, letter) in s.char_indices() {
        distances.push(s[..place].find(letter).map_or(-1, |first| (place - first) as i64));
    }
    distances
}

/// One letter stands at both ends and nowhere else.
fn far_apart(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 0, 9998);
    let middle: String = (0..length).map(|_| rng.pick(&['a', 'b', 'c'])).collect();
    json!([format!("z{middle}z")])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(s: String) -> Option<Vec<i64>> {
        let distance = |(place, letter): (usize, char)| {
            s[..place].rfind(letter).map_or(-1, |nearest| (place - nearest) as i64)
        };
        Some(s.char_indices().map(distance).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
