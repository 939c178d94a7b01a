//! Try the pattern at every place. O(n × pattern).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    myString = text 1..1000 of " -~"
    pat = text 1..10 of " -~"
"#;

// The page names no letters, and shows only small ones.
const GENERATED: &str = r#"
    myString = text 1..1000 of "a-z"
    pat = text 1..10 of "a-z"
"#;

const SKIPS_OVERLAPS: Mistake = Mistake::new(
    "skips-overlaps",
    "서로 겹쳐서 나오는 pat을 세지 않는",
    "leave out a pat that overlaps the one found before it",
);
const PATTERN_IS_LONGER: Mistake = Mistake::new(
    "pattern-is-longer",
    "pat이 myString보다 긴 경우를 처리하지 못하는",
    "fail when pat is longer than myString",
);

pub fn listing() -> Listing {
    Listing::programmers(181871, "문자열이 몇 번 등장하는지 세기", solution)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""banana", "ana""#, "2")
        .example(r#""aaaa", "aa""#, "3")
        .shape("two-letters", Scope::Random, two_letters)
        .mistake(SKIPS_OVERLAPS, |my_string: String, pat: String| my_string.matches(&pat).count())
        .missed_case(PATTERN_IS_LONGER.judge_accepts(), |my_string: String, pat: String| {
            pat.len() > my_string.len() + 1
        })
}

fn solution(my_string: String, pat: String) -> usize {
    (0..my_string.len()).filter(|&start| my_string[start..].starts_with(&pat)).count()
}

fn two_letters(rng: &mut Rng, size: Size) -> Json {
    let (length, pat_length) = (size.count(rng, 1, 1000), rng.magnitude(10) as usize);
    let mut word = |length| (0..length).map(|_| rng.pick(&['a', 'a', 'b'])).collect::<String>();
    json!([word(length), word(pat_length)])
}
