//! Replace each m. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"rny_string = text 1..100 of "a-z""#;

const ONLY_THE_FIRST: Mistake =
    Mistake::new("only-the-first", "첫 번째 m만 바꾸는", "replace only the first m");

pub fn listing() -> Listing {
    Listing::programmers(181863, "rny_string", solution)
        .level(0)
        .input(INPUT)
        .example(r#""masterpiece""#, r#""rnasterpiece""#)
        .example(r#""programmers""#, r#""prograrnrners""#)
        .example(r#""jerry""#, r#""jerry""#)
        .example(r#""burn""#, r#""burn""#)
        .mistake(ONLY_THE_FIRST, |text: String| text.replacen('m', "rn", 1))
}

fn solution(rny_string: String) -> String {
    rny_string.replace('m', "rn")
}
