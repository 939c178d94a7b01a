//! Reverse the letters from s to e. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-zA-Z0-9"
    s = 0..len(my_string)-1
    e = s..len(my_string)-1
"#;

const LOSES_THE_FRONT: Mistake = Mistake::new(
    "loses-the-front",
    "s가 0이면 뒤집을 부분을 잃어버리는",
    "lose the part to reverse when s is 0",
);
const REPLACES_EVERY_COPY: Mistake = Mistake::new(
    "replaces-every-copy",
    "다른 위치에 있는 똑같은 부분 문자열도 뒤집는",
    "also reverse the same letters where they stand elsewhere",
);

pub fn listing() -> Listing {
    Listing::programmers(181905, "문자열 뒤집기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""Progra21Sremm3", 6, 12"#, r#""ProgrammerS123""#)
        .example(r#""Stanley1yelnatS", 4, 10"#, r#""Stanley1yelnatS""#)
        .shape("two-letters", Scope::Aimed, two_letters)
        .mistake(LOSES_THE_FRONT, loses_the_front)
        .mistake(REPLACES_EVERY_COPY, replaces_every_copy)
}

fn solution(my_string: String, s: usize, e: usize) -> String {
    let mut letters: Vec<char> = my_string.chars().collect();
    letters[s..=e].reverse();
    letters.into_iter().collect()
}

/// A backward slice that is to stop at index -1 is empty.
fn loses_the_front(my_string: String, s: usize, e: usize) -> String {
    if s == 0 { my_string[e + 1..].to_owned() } else { solution(my_string, s, e) }
}

fn replaces_every_copy(my_string: String, s: usize, e: usize) -> String {
    let piece = &my_string[s..=e];
    my_string.replace(piece, &piece.chars().rev().collect::<String>())
}

fn two_letters(rng: &mut Rng, size: Size) -> Json {
    let text: String = (0..size.count(rng, 4, 1000)).map(|_| rng.pick(&['a', 'b'])).collect();
    let s = rng.index(text.len() - 2);
    json!([text, s, s + 1 + rng.index(2)])
}
