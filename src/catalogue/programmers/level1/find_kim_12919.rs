//! Look through the names in turn. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Size};

const INPUT: &str = r#"seoul = list 1..1000 of text 1..20 of "a-zA-Z0-9가-힣 ._-""#;
// The page does not say what letters a name has.
const GENERATED: &str = r#"seoul = list 1..1000 of text 1..20 of "a-zA-Z""#;

const ONE_KIM: Promise = Promise {
    ko: "seoul에는 \"Kim\"이 정확히 한 번 나와야 합니다.",
    en: "\"Kim\" must be in seoul exactly once.",
};

const MATCHES_A_PART: Mistake = Mistake::new(
    "matches-a-part",
    "\"Kim\"이 들어 있기만 한 다른 이름도 김서방으로 보는",
    "take a longer name that has \"Kim\" in it for Kim",
);

pub fn listing() -> Listing {
    Listing::programmers(12919, "서울에서 김서방 찾기", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#"["Jane","Kim"]"#, r#""김서방은 1에 있다""#)
        .validator(has_one_kim, ONE_KIM)
        .generator(similar_names)
        .mistake(MATCHES_A_PART, |seoul: Vec<String>| {
            sentence(seoul.iter().position(|name| name.contains("Kim")))
        })
        .mistake(MATCHES_A_PART, |seoul: Vec<String>| {
            sentence(seoul.iter().rposition(|name| name.contains("Kim")))
        })
}

fn solution(seoul: Vec<String>) -> String {
    sentence(seoul.iter().position(|name| name == "Kim"))
}

fn sentence(place: Option<usize>) -> String {
    format!("김서방은 {}에 있다", place.expect("Kim is in the list"))
}

fn has_one_kim(seoul: Vec<String>) -> bool {
    seoul.iter().filter(|&name| name == "Kim").count() == 1
}

fn similar_names(rng: &mut Rng, size: Size) -> Json {
    let mut seoul = vec!["Kim"];
    for _ in 0..size.count(rng, 0, 999) {
        seoul.push(rng.pick(&["Kimmy", "McKim", "Ki", "Kin", "Jane", "Park"]));
    }
    rng.shuffle(&mut seoul);
    json!([seoul])
}
