//! Count each text's pairs of letters; the two share the smaller count of each pair. O(n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    str1 = text 2..1000 of "a-zA-Z0-9 _+=*^!?@#$%&()[]\{\}<>.,:;/|~`'\"\\-"
    str2 = text 2..1000 of "a-zA-Z0-9 _+=*^!?@#$%&()[]\{\}<>.,:;/|~`'\"\\-"
"#;
const SCALE: usize = 65536;

const SIGN_AS_LETTER: Mistake = Mistake::new(
    "sign-as-letter",
    "밑줄(_) 같은 일부 특수 문자를 영문자로 보는",
    "take some signs, such as the underscore, for letters",
);
const NOTHING_SHARED: Mistake = Mistake::new(
    "nothing-shared",
    "두 집합이 모두 공집합인 것은 아닌데도 교집합이 비면 유사도를 1로 보는",
    "give a similarity of 1 when nothing is shared, though the sets are not both empty",
);
const IGNORES_REPEATS: Mistake = Mistake::new(
    "ignores-repeats",
    "여러 번 나오는 글자 쌍을 한 번만 세는",
    "count a pair only once, however often it comes",
);
const JOINS_ACROSS_SIGNS: Mistake = Mistake::new(
    "joins-across-signs",
    "영문자가 아닌 문자를 먼저 지워서, 떨어져 있던 글자끼리 쌍을 만드는",
    "drop the other characters first, and so pair letters that were apart",
);
const BOTH_EMPTY: Mistake = Mistake::new(
    "both-empty",
    "두 집합이 모두 공집합인 경우를 처리하지 못하는",
    "mishandle two sets that are both empty",
);

type Pairs = Vec<(char, char)>;

pub fn listing() -> Listing {
    Listing::programmers(17677, "[1차] 뉴스 클러스터링", comparing(pairs))
        .level(2)
        .input(INPUT)
        .example(r#""FRANCE", "french""#, "16384")
        .example(r#""handshake", "shake hands""#, "65536")
        .example(r#""aa1+aa2", "AAAA12""#, "43690")
        .example(r#""E=M*C^2", "e=m*c^2""#, "65536")
        .shape("alike", Scope::Aimed, alike)
        .shape("long-alike", Scope::Random, alike)
        .mistake(SIGN_AS_LETTER, comparing(|text| pairs_with(text, "_")))
        .mistake(SIGN_AS_LETTER, comparing(|text| pairs_with(text, "[\\]^_`")))
        .mistake(NOTHING_SHARED, one_if_nothing_is_shared)
        .mistake(NOTHING_SHARED, one_if_either_is_empty)
        .mistake(IGNORES_REPEATS, comparing(|text| pairs(text).into_iter().unique().collect()))
        .mistake(JOINS_ACROSS_SIGNS, comparing(pairs_across_signs))
        .missed_case(BOTH_EMPTY, |one: String, other: String| {
            pairs(&(one + " " + &other)).is_empty()
        })
}

/// The solution, given how a text is cut into pairs.
fn comparing(cut: fn(&str) -> Pairs) -> impl Fn(String, String) -> usize {
    move |one, other| {
        let (one, other) = (cut(&one), cut(&other));
        let other_counts = other.iter().counts();
        let mut shared = 0;
        for (pair, count) in one.iter().counts() {
            shared += count.min(other_counts.get(pair).copied().unwrap_or(0));
        }
        (shared * SCALE).checked_div(one.len() + other.len() - shared).unwrap_or(SCALE)
    }
}

fn pairs(text: &str) -> Pairs {
    pairs_with(text, "")
}

fn pairs_with(text: &str, signs: &str) -> Pairs {
    let is_kept = |letter: char| letter.is_ascii_alphabetic() || signs.contains(letter);
    let text = text.to_lowercase();
    text.chars().tuple_windows().filter(|&(one, next)| is_kept(one) && is_kept(next)).collect()
}

fn pairs_across_signs(text: &str) -> Pairs {
    pairs(&text.replace(|letter: char| !letter.is_ascii_alphabetic(), ""))
}

fn one_if_nothing_is_shared(one: String, other: String) -> usize {
    let similarity = comparing(pairs)(one, other);
    if similarity == 0 { SCALE } else { similarity }
}

fn one_if_either_is_empty(one: String, other: String) -> usize {
    let is_either_empty = pairs(&one).is_empty() || pairs(&other).is_empty();
    if is_either_empty { SCALE } else { comparing(pairs)(one, other) }
}

/// Few letters, so that the two share pairs.
fn alike(rng: &mut Rng, size: Size) -> Json {
    let letters = ['a', 'a', 'A', 'z', 'Z', rng.pick(&['_', '_', '^', '[', '@', '{', ' ', '1'])];
    let mut text = || (0..size.count(rng, 3, 1000)).map(|_| rng.pick(&letters)).collect::<String>();
    json!([text(), text()])
}
