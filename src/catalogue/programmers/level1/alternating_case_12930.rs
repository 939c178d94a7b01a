//! Split at every single space, so that none is lost, and alternate the case in each piece. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    s = text 1..1000000 of "a-zA-Z "
    where count(s, " ") < len(s)
"#;
// The page gives no length.
const GENERATED: &str = r#"
    s = text 1..1000 of "a-zA-Z "
    where count(s, " ") < len(s)
"#;

const MERGES_SPACES: Mistake = Mistake::new(
    "merges-spaces",
    "연속된 공백을 그대로 두지 않고 하나로 줄이는",
    "shorten a run of spaces to a single one",
);
const DROPS_OUTER_SPACES: Mistake = Mistake::new(
    "drops-outer-spaces",
    "문자열의 맨 앞이나 맨 뒤에 있는 공백을 없애는",
    "drop the spaces at an end of the string",
);
const WHOLE_STRING_INDEX: Mistake = Mistake::new(
    "whole-string-index",
    "짝수 번째와 홀수 번째를 단어별로 세지 않고 문자열 전체에서 세는",
    "count even and odd places through the whole string, and not within each word",
);
const NEVER_LOWERS: Mistake = Mistake::new(
    "never-lowers",
    "홀수 번째에 있는 대문자를 소문자로 바꾸지 않는",
    "leave a capital at an odd place as it is",
);

pub fn listing() -> Listing {
    Listing::programmers(12930, "이상한 문자 만들기", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""try hello world""#, r#""TrY HeLlO WoRlD""#)
        .shape("short-words", Scope::Aimed, short_words)
        .shape("many-words", Scope::Random, short_words)
        .mistake(MERGES_SPACES, |s: String| solution(s).split_whitespace().join(" "))
        .mistake(MERGES_SPACES, keeps_one_space_of_each_run)
        .mistake(DROPS_OUTER_SPACES, |s: String| solution(s).trim_end().to_owned())
        .mistake(DROPS_OUTER_SPACES, |s: String| solution(s).trim().to_owned())
        .mistake(WHOLE_STRING_INDEX, |s: String| alternate(&s.to_lowercase()))
        .mistake(NEVER_LOWERS, |s: String| s.split(' ').map(alternate).join(" "))
}

fn solution(s: String) -> String {
    s.to_lowercase().split(' ').map(alternate).join(" ")
}

/// Makes a capital of each letter at an even place.
fn alternate(word: &str) -> String {
    let mut changed = String::new();
    for (place, letter) in word.chars().enumerate() {
        changed.push(if place % 2 == 0 { letter.to_ascii_uppercase() } else { letter });
    }
    changed
}

fn keeps_one_space_of_each_run(s: String) -> String {
    solution(s).chars().dedup_by(|&one, &next| one == ' ' && next == ' ').collect()
}

fn short_words(rng: &mut Rng, size: Size) -> Json {
    let length = size.count(rng, 2, 1000);
    let mut letters: Vec<char> =
        (0..length).map(|_| rng.pick(&[' ', ' ', 'a', 'z', 'A', 'Z'])).collect();
    letters[rng.index(length)] = 'b';
    json!([String::from_iter(letters)])
}
