//! Cut after the last place where the pattern comes. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"
    myString = text 5..20 of "a-zA-Z"
    pat = text 1..5 of "a-zA-Z"
"#;

const SKIPS_OVERLAPS: Mistake = Mistake::new(
    "skips-overlaps",
    "앞에서 찾은 pat과 겹쳐서 나오는 pat을 놓치는",
    "miss a pat that overlaps the one found before it",
);

pub fn listing() -> Listing {
    Listing::programmers(181872, "특정 문자열로 끝나는 가장 긴 부분 문자열 찾기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""AbCdEFG", "dE""#, r#""AbCdE""#)
        .example(r#""AAAAaaaa", "a""#, r#""AAAAaaaa""#)
        .validator(
            |my_string: String, pat: String| my_string.contains(&pat),
            Promise {
                ko: "pat은 myString의 부분 문자열이어야 합니다.",
                en: "pat must be a part of myString.",
            },
        )
        .generator(with_a_part)
        .mistake(SKIPS_OVERLAPS.judge_accepts(), skips_overlaps)
}

fn solution(my_string: String, pat: String) -> Option<String> {
    Some(my_string[..my_string.rfind(&pat)? + pat.len()].to_owned())
}

fn skips_overlaps(my_string: String, pat: String) -> Option<String> {
    let (start, _) = my_string.match_indices(&pat).last()?;
    Some(my_string[..start + pat.len()].to_owned())
}

fn with_a_part(rng: &mut Rng, size: Size) -> Json {
    let letters = rng.pick(&["aA", "ab", "abAB", "abcXYZ"]).as_bytes();
    let text: String = (0..size.count(rng, 5, 20)).map(|_| char::from(rng.pick(letters))).collect();
    let length = 1 + rng.index(5);
    let start = rng.index(text.len() - length + 1);
    json!([text, text[start..start + length]])
}
