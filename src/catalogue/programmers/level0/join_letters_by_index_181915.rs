//! Look up each index in turn. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-z"
    index_list = list 1..1000 of 0..len(my_string)-1
"#;

pub fn listing() -> Listing {
    Listing::programmers(181915, "글자 이어 붙여 문자열 만들기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""cvsgiorszzzmrpaqpe", [16,6,5,3,12,14,11,11,17,12,7]"#, r#""programmers""#)
        .example(r#""zpiaz", [1,2,0,0,3]"#, r#""pizza""#)
}

fn solution(my_string: String, index_list: Vec<usize>) -> String {
    index_list.iter().map(|&index| &my_string[index..=index]).collect()
}
