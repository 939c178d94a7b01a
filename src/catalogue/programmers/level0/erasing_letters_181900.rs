//! Keep the letters whose index is not listed. O(n²).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_string = text 2..100 of "a-z"
    indices = distinct list 1..len(my_string)-1 of 0..len(my_string)-1
"#;

pub fn listing() -> Listing {
    Listing::programmers(181900, "글자 지우기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""apporoograpemmemprs", [1,16,6,15,0,10,11,3]"#, r#""programmers""#)
}

fn solution(my_string: String, indices: Vec<usize>) -> String {
    my_string
        .char_indices()
        .filter(|(i, _)| !indices.contains(i))
        .map(|(_, letter)| letter)
        .collect()
}
