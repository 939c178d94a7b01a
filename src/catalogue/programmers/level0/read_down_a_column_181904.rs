//! Take every m-th letter, from the c-th. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-z"
    m = 1..len(my_string)
    where len(my_string) % m == 0
    c = 1..m
"#;

pub fn listing() -> Listing {
    Listing::programmers(181904, "세로 읽기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""ihrhbakrfpndopljhygc", 4, 2"#, r#""happy""#)
        .example(r#""programmers", 1, 1"#, r#""programmers""#)
        .shape("table", Scope::Random, table)
}

fn solution(my_string: String, m: usize, c: usize) -> String {
    my_string.chars().skip(c - 1).step_by(m).collect()
}

fn table(rng: &mut Rng, size: Size) -> Json {
    let (rows, m) = (size.count(rng, 1, 40), size.count(rng, 1, 25));
    let letters: String = (0..rows * m).map(|_| char::from(b'a' + rng.index(26) as u8)).collect();
    json!([letters, m, 1 + rng.index(m)])
}
