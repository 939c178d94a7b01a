//! Cut n letters from the end. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-zA-Z0-9"
    n = 1..len(my_string)
"#;

pub fn listing() -> Listing {
    Listing::programmers(181910, "문자열의 뒤의 n글자", solution)
        .level(0)
        .input(INPUT)
        .example(r#""ProgrammerS123", 11"#, r#""grammerS123""#)
        .example(r#""He110W0r1d", 5"#, r#""W0r1d""#)
}

fn solution(my_string: String, n: usize) -> String {
    my_string[my_string.len() - n..].to_owned()
}
