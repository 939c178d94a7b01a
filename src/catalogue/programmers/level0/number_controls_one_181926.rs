//! Apply each key in turn. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    n = -100000..100000
    control = text 1..100000 of "wasd"
"#;

pub fn listing() -> Listing {
    Listing::programmers(181926, "수 조작하기 1", solution)
        .level(0)
        .input(INPUT)
        .example(r#"0, "wsdawsdassw""#, "-1")
}

fn solution(mut n: i64, control: String) -> i64 {
    for key in control.chars() {
        n += match key {
            'w' => 1,
            's' => -1,
            'd' => 10,
            _ => -10,
        };
    }
    n
}
