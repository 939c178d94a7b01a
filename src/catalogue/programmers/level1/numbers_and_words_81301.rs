//! Replaces each digit's name with the digit, and reads the number. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    s = text 1..10 of ("0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9"
        | "zero" | "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine")
    where s[0] != "0" and s[0] != "z"
    where answer <= 2000000000
"#;

const NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

const REPEATED_WORD: Mistake = Mistake::new(
    "repeated-word",
    "같은 영단어가 두 번 이상 나오는 경우를 처리하지 못하는",
    "fail when the same word comes more than once",
);
const WORD_ZERO: Mistake =
    Mistake::new("word-zero", "영단어 zero를 처리하지 못하는", "fail on the word zero");

pub fn listing() -> Listing {
    Listing::programmers(81301, "숫자 문자열과 영단어", solution)
        .level(1)
        .input(INPUT)
        .example(r#""one4seveneight""#, "1478")
        .example(r#""23four5six7""#, "234567")
        .example(r#""2three45sixseven""#, "234567")
        .example(r#""123""#, "123")
        .missed_case(REPEATED_WORD, |s: String| {
            NAMES.iter().any(|name| s.matches(name).count() > 1)
        })
        .missed_case(WORD_ZERO, |s: String| s.contains("zero"))
}

fn solution(mut s: String) -> i64 {
    for (digit, name) in NAMES.iter().enumerate() {
        s = s.replace(name, &digit.to_string());
    }
    s.parse().expect("only digits are left")
}

#[cfg(test)]
mod tests {
    use super::NAMES;
    use crate::catalogue::proof::Proof;

    /// Reads one digit at a time from the left.
    fn brute_force(s: String) -> Option<usize> {
        let (mut number, mut word) = (0, String::new());
        for letter in s.chars() {
            word.push(letter);
            if let Some(digit) = word.parse().ok().or(NAMES.iter().position(|&name| name == word)) {
                number = 10 * number + digit;
                word.clear();
            }
        }
        Some(number)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
