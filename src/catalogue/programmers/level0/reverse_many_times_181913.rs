//! Reverse each stretch in turn. O(nq).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-z"
    queries = list 1..1000 of [s = 0..len(my_string)-1, s..len(my_string)-1]
"#;

const REPLACES_BY_CONTENT: Mistake = Mistake::new(
    "replaces-by-content",
    "구간과 내용이 같은 다른 위치의 부분 문자열을 뒤집는",
    "reverse an equal piece of the string that stands elsewhere",
);

pub fn listing() -> Listing {
    Listing::programmers(181913, "문자열 여러 번 뒤집기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""rermgorpsam", [[2,3],[0,7],[5,9],[6,10]]"#, r#""programmers""#)
        .mistake(REPLACES_BY_CONTENT, |text: String, queries: Vec<[usize; 2]>| {
            replaces(text, queries, 1)
        })
        .mistake(REPLACES_BY_CONTENT, |text: String, queries: Vec<[usize; 2]>| {
            replaces(text, queries, usize::MAX)
        })
}

fn solution(my_string: String, queries: Vec<[usize; 2]>) -> String {
    let mut letters: Vec<char> = my_string.chars().collect();
    for [s, e] in queries {
        letters[s..=e].reverse();
    }
    letters.into_iter().collect()
}

fn replaces(mut text: String, queries: Vec<[usize; 2]>, count: usize) -> String {
    for [s, e] in queries {
        let reversed: String = text[s..=e].chars().rev().collect();
        text = text.replacen(&text[s..=e], &reversed, count);
    }
    text
}
