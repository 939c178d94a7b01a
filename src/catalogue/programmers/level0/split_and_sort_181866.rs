//! Split at each "x", drop the empty pieces, and sort. O(n log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"myString = text 1..100000 of "a-z""#;

const KEEPS_EMPTY_PIECES: Mistake = Mistake::new(
    "keeps-empty-pieces",
    "잘라서 생긴 빈 문자열을 배열에 남기는",
    "leave an empty piece in the result",
);

pub fn listing() -> Listing {
    Listing::programmers(181866, "문자열 잘라서 정렬하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""axbxcxdx""#, r#"["a","b","c","d"]"#)
        .example(r#""dxccxbbbxaaaa""#, r#"["aaaa","bbb","cc","d"]"#)
        .shape("many-cuts", Scope::Aimed, many_cuts)
        .shape("random-cuts", Scope::Random, many_cuts)
        .mistake(KEEPS_EMPTY_PIECES, |text: String| pieces(text.trim_end_matches('x')))
        .mistake(KEEPS_EMPTY_PIECES, |text: String| pieces(text.trim_matches('x')))
        .mistake(KEEPS_EMPTY_PIECES, drops_one_empty_piece)
}

fn solution(text: String) -> Vec<String> {
    pieces(&text).into_iter().filter(|piece| !piece.is_empty()).collect()
}

fn pieces(text: &str) -> Vec<String> {
    text.split('x').map(str::to_owned).sorted().collect()
}

fn drops_one_empty_piece(text: String) -> Vec<String> {
    let mut pieces = pieces(&text);
    if pieces[0].is_empty() {
        pieces.remove(0);
    }
    pieces
}

fn many_cuts(rng: &mut Rng, size: Size) -> Json {
    let text: String =
        (0..size.count(rng, 1, 100_000)).map(|_| rng.pick(&['x', 'x', 'a', 'b', 'z'])).collect();
    json!([text])
}
