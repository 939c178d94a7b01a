//! Drop the fraction. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    flo = (decimal "{0..99}.{text 1..9 of "0-9"}" | decimal "100.0" | 0..100)
"#;

// A language that tells the two apart is given `5.0`, and never `5`.
const GENERATED: &str = r#"
    flo = (decimal "{0..99}.{text 1..4 of "0-9"}" | decimal "100.0")
"#;

pub fn listing() -> Listing {
    Listing::programmers(181850, "정수 부분", |flo: f64| flo as i64)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example("1.42", "1")
        .example("69.32", "69")
}
