//! Cut the string into chunks of n letters. O(length).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_str = text 1..100 of "a-zA-Z0-9"
    n = 1..len(my_str)
"#;

pub fn listing() -> Listing {
    Listing::programmers(120913, "잘라서 배열로 저장하기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""abc1Addfggg4556b", 6"#, r#"["abc1Ad","dfggg4","556b"]"#)
        .example(r#""abcdef123", 3"#, r#"["abc","def","123"]"#)
}

fn solution(my_str: String, n: usize) -> Vec<String> {
    let letters: Vec<char> = my_str.chars().collect();
    letters.chunks(n).map(String::from_iter).collect()
}
