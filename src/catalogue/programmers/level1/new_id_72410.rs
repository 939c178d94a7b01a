//! Follow the seven steps. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"new_id = text 1..1000 of "a-zA-Z0-9_.~!@#$%^&*()=+[\{]\}:?,<>/-""#;

const LONG_RUN_OF_DOTS: Mistake = Mistake::new(
    "long-run-of-dots",
    "마침표가 세 개 이상 이어진 부분을 하나로 줄이지 못하는",
    "leave more than one dot of a run of three or more",
);
const KEEPS_COMMAS: Mistake =
    Mistake::new("keeps-commas", "쉼표(,)를 제거하지 않는", "leave commas in the id");
const DOT_AFTER_CUT: Mistake = Mistake::new(
    "dot-after-cut",
    "15자로 자른 뒤 끝에 남은 마침표를 제거하지 않는",
    "leave a dot at the end after cutting the id to 15 characters",
);
const NOTHING_LEFT: Mistake = Mistake::new(
    "nothing-left",
    "2단계에서 모든 문자가 제거되는 경우를 처리하지 못하는",
    "mishandle an id of which step 2 removes every character",
);

pub fn listing() -> Listing {
    Listing::programmers(72410, "신규 아이디 추천", solution)
        .level(1)
        .input(INPUT)
        .example(r#""...!@BaT#*..y.abcdefghijklm""#, r#""bat.y.abcdefghi""#)
        .example(r#""z-+.^.""#, r#""z--""#)
        .example(r#""=.=""#, r#""aaa""#)
        .example(r#""123_.def""#, r#""123_.def""#)
        .example(r#""abcdefghijklmn.p""#, r#""abcdefghijklmn""#)
        .shape("many-dots", Scope::Aimed, many_dots)
        .mistake(LONG_RUN_OF_DOTS, halves_the_dots)
        .mistake(KEEPS_COMMAS, keeps_commas)
        .mistake(DOT_AFTER_CUT, leaves_a_dot_after_the_cut)
        .missed_case(NOTHING_LEFT, |new_id: String| cleaned(&new_id, "-_.").is_empty())
}

fn solution(new_id: String) -> String {
    finished(&with_single_dots(cleaned(&new_id, "-_.")))
}

/// Steps 1 and 2.
fn cleaned(id: &str, allowed_signs: &str) -> String {
    let mut id = id.to_lowercase();
    id.retain(|letter| letter.is_ascii_alphanumeric() || allowed_signs.contains(letter));
    id
}

/// Step 3.
fn with_single_dots(mut id: String) -> String {
    while id.contains("..") {
        id = id.replace("..", ".");
    }
    id
}

/// Steps 4 to 7.
fn finished(id: &str) -> String {
    let id = id.trim_matches('.');
    let mut id = id[..id.len().min(15)].trim_end_matches('.').to_owned();
    while id.len() < 3 {
        id.push(id.chars().last().unwrap_or('a'));
    }
    id
}

fn halves_the_dots(new_id: String) -> String {
    finished(&cleaned(&new_id, "-_.").replace("..", "."))
}

fn keeps_commas(new_id: String) -> String {
    finished(&with_single_dots(cleaned(&new_id, "-_.,")))
}

fn leaves_a_dot_after_the_cut(new_id: String) -> String {
    let id = with_single_dots(cleaned(&new_id, "-_."));
    let id = id.trim_matches('.');
    if id.len() > 15 { id[..15].to_owned() } else { finished(id) }
}

fn many_dots(rng: &mut Rng, _: Size) -> Json {
    let pieces = [".", ".", "..", "...", ".....", "a", "Z", "b0", "xY9", "-", "_", "!", ",", "^"];
    let id: String = (0..rng.magnitude(30)).map(|_| rng.pick(&pieces)).collect();
    json!([id])
}
