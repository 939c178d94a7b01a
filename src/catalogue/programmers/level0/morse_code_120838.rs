//! Look up each code in the table. O(n).

use std::collections::HashMap;

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    letter = "{list 1..500 of (".-" | "-..." | "-.-." | "-.." | "." | "..-." | "--." | "...." | ".." | ".---" | "-.-" | ".-.." | "--" | "-." | "---" | ".--." | "--.-" | ".-." | "..." | "-" | "..-" | "...-" | ".--" | "-..-" | "-.--" | "--..") by " "}"
    where len(letter) <= 1000
"#;

const CODES: [&str; 26] = [
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--",
    "-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..",
];

pub fn listing() -> Listing {
    Listing::programmers(120838, "모스부호 (1)", solution)
        .level(0)
        .input(INPUT)
        .example(r#"".... . .-.. .-.. ---""#, r#""hello""#)
        .example(r#"".--. -.-- - .... --- -.""#, r#""python""#)
}

fn solution(letter: String) -> String {
    let letters: HashMap<_, _> = CODES.into_iter().zip('a'..='z').collect();
    letter.split(' ').map(|code| letters[code]).collect()
}
