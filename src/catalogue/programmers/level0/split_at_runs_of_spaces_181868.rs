//! The words between runs of spaces. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-z "
    where count(my_string, " ") < len(my_string)
"#;

pub fn listing() -> Listing {
    Listing::programmers(181868, "공백으로 구분하기 2", solution)
        .level(0)
        .input(INPUT)
        .example(r#"" i    love  you""#, r#"["i","love","you"]"#)
        .example(r#""    programmers  ""#, r#"["programmers"]"#)
        .shape("many-spaces", Scope::Random, many_spaces)
}

fn solution(my_string: String) -> Vec<String> {
    my_string.split_whitespace().map(str::to_owned).collect()
}

fn many_spaces(rng: &mut Rng, size: Size) -> Json {
    let mut letters: Vec<char> =
        (0..size.count(rng, 0, 999)).map(|_| rng.pick(&['a', 'b', ' ', ' '])).collect();
    letters.insert(rng.index(letters.len() + 1), 'z');
    json!([String::from_iter(letters)])
}
