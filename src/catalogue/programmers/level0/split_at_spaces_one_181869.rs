//! Split at each space. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

const INPUT: &str = r#"my_string = text 1..1000 of "a-z ""#;

const PROMISE: Promise = Promise {
    ko: "공백은 단어 사이에 하나씩만 올 수 있습니다.",
    en: "A space may stand only between two words, and alone.",
};

pub fn listing() -> Listing {
    Listing::programmers(181869, "공백으로 구분하기 1", solution)
        .level(0)
        .input(INPUT)
        .example(r#""i love you""#, r#"["i","love","you"]"#)
        .example(r#""programmers""#, r#"["programmers"]"#)
        .validator(|text: String| !text.split(' ').any(str::is_empty), PROMISE)
        .generator(sentence)
}

fn solution(text: String) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn sentence(rng: &mut Rng, size: Size) -> Json {
    let (length, percent) = (size.count(rng, 1, 1000), rng.pick(&[0, 20, 50, 100]));
    let mut text = String::new();
    for i in 0..length {
        let may_part = i > 0 && i + 1 < length && !text.ends_with(' ');
        text.push(if may_part && rng.chance(percent) {
            ' '
        } else {
            char::from(b'a' + rng.index(26) as u8)
        });
    }
    json!([text])
}
