//! Make every letter small, and then each "a" a capital. O(n).

use crate::catalogue::listing::{Listing, Mistake};

// The page speaks of letters alone, but an example has a space.
const INPUT: &str = r#"myString = text 1..20 of "a-zA-Z ""#;

const LOWERS_CAPITAL_A: Mistake = Mistake::new(
    "lowers-capital-a",
    "원래 있던 \"A\"까지 소문자로 바꾸는",
    "turn an \"A\" that was there already into a small letter",
);

pub fn listing() -> Listing {
    Listing::programmers(181874, "A 강조하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""abstract algebra""#, r#""AbstrAct AlgebrA""#)
        .example(r#""PrOgRaMmErS""#, r#""progrAmmers""#)
        .mistake(LOWERS_CAPITAL_A, lowers_capital_a)
}

fn solution(my_string: String) -> String {
    my_string.to_lowercase().replace('a', "A")
}

fn lowers_capital_a(my_string: String) -> String {
    my_string
        .chars()
        .map(|letter| if letter == 'a' { 'A' } else { letter.to_ascii_lowercase() })
        .collect()
}
