//! Cut the string after n letters. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-zA-Z0-9"
    n = 1..len(my_string)
"#;

pub fn listing() -> Listing {
    Listing::programmers(181907, "문자열의 앞의 n글자", solution)
        .level(0)
        .input(INPUT)
        .example(r#""ProgrammerS123", 11"#, r#""ProgrammerS""#)
        .example(r#""He110W0r1d", 5"#, r#""He110""#)
}

fn solution(my_string: String, n: usize) -> String {
    my_string[..n].to_owned()
}
