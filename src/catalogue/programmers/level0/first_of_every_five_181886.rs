//! Every fifth name, from the first. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"names = list 5..30 of text 1..10 of "a-z""#;

pub fn listing() -> Listing {
    Listing::programmers(181886, "5명씩", solution)
        .level(0)
        .input(INPUT)
        .example(r#"["nami","ahri","jayce","garen","ivern","vex","jinx"]"#, r#"["nami","vex"]"#)
}

fn solution(names: Vec<String>) -> Vec<String> {
    names.into_iter().step_by(5).collect()
}
