//! Replace the letter with its capital. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-z"
    alp = text 1 of "a-z"
"#;

const ONLY_THE_FIRST: Mistake = Mistake::new(
    "only-the-first",
    "처음 나오는 글자 하나만 대문자로 바꾸는",
    "change only the first of the letters",
);

pub fn listing() -> Listing {
    Listing::programmers(181873, "특정한 문자를 대문자로 바꾸기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""programmers", "p""#, r#""Programmers""#)
        .example(r#""lowercase", "x""#, r#""lowercase""#)
        .mistake(ONLY_THE_FIRST, |text: String, alp: String| {
            text.replacen(&alp, &alp.to_uppercase(), 1)
        })
}

fn solution(my_string: String, alp: String) -> String {
    my_string.replace(&alp, &alp.to_uppercase())
}
