//! Keep all but the five vowels. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120849, "모음 제거", solution)
        .level(0)
        .input(r#"my_string = text 1..1000 of "a-z ""#)
        .example(r#""bus""#, r#""bs""#)
        .example(r#""nice to meet you""#, r#""nc t mt y""#)
}

fn solution(my_string: String) -> String {
    my_string.replace(['a', 'e', 'i', 'o', 'u'], "")
}
