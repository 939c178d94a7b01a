//! Split at the three letters, and drop the empty pieces. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

pub fn listing() -> Listing {
    Listing::programmers(181862, "세 개의 구분자", solution)
        .level(0)
        .input(r#"myStr = text 1..1000000 of "a-z""#)
        .example(r#""baconlettucetomato""#, r#"["onlettu","etom","to"]"#)
        .example(r#""abcd""#, r#"["d"]"#)
        .example(r#""cabab""#, r#"["EMPTY"]"#)
        .shape("many-separators", Scope::Aimed, many_separators)
        .shape("largest-many-separators", Scope::Large, many_separators)
}

fn solution(my_str: String) -> Vec<String> {
    let mut pieces: Vec<_> = my_str.split(['a', 'b', 'c']).map(str::to_owned).collect();
    pieces.retain(|piece| !piece.is_empty());
    if pieces.is_empty() {
        pieces.push("EMPTY".to_owned());
    }
    pieces
}

fn many_separators(rng: &mut Rng, size: Size) -> Json {
    let count = size.count(rng, 1, 1_000_000);
    json!([(0..count).map(|_| rng.pick(&['a', 'b', 'c', 'd', 'z'])).collect::<String>()])
}
