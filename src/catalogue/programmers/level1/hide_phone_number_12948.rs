//! Stars, and then the last four digits. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"phone_number = text 4..20 of " -~""#;
// The page does not say what becomes of a sign that is not a digit.
const GENERATED: &str = r#"phone_number = text 4..20 of "0-9""#;

const HIDES_REPEATS: Mistake = Mistake::new(
    "hides-repeats",
    "앞부분과 같은 숫자열이 뒷 4자리에 또 나오면 그것까지 가리는",
    "hide some of the last four digits too, where they repeat the front part",
);
const ONLY_FOUR_DIGITS: Mistake = Mistake::new(
    "only-four-digits",
    "번호가 4자리여서 가릴 숫자가 없는 경우를 처리하지 않는",
    "mishandle a number of four digits, which has nothing to hide",
);

pub fn listing() -> Listing {
    Listing::programmers(12948, "핸드폰 번호 가리기", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""01033334444""#, r#""*******4444""#)
        .example(r#""027778888""#, r#""*****8888""#)
        .shape("repeating", Scope::Aimed, repeating)
        .mistake(HIDES_REPEATS, replaces_the_front_everywhere)
        .missed_case(ONLY_FOUR_DIGITS, |phone_number: String| phone_number.len() == 4)
}

fn solution(phone_number: String) -> String {
    let hidden = phone_number.len() - 4;
    "*".repeat(hidden) + &phone_number[hidden..]
}

fn replaces_the_front_everywhere(phone_number: String) -> String {
    let hidden = phone_number.len() - 4;
    phone_number.replace(&phone_number[..hidden], &"*".repeat(hidden))
}

fn repeating(rng: &mut Rng, size: Size) -> Json {
    let part = rng.roll(0..=9999).to_string();
    let phone_number: String = part.chars().cycle().take(size.count(rng, 5, 20)).collect();
    json!([phone_number])
}
