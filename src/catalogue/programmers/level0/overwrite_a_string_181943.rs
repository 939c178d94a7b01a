//! Replace one range of the string. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    my_string = text 1..1000 of "a-zA-Z0-9"
    overwrite_string = text 1..len(my_string) of "a-zA-Z0-9"
    s = 0..len(my_string)-len(overwrite_string)
"#;

const REPLACES_BY_CONTENT: Mistake = Mistake::new(
    "replaces-by-content",
    "바꿀 부분과 내용이 같은 다른 위치의 문자열을 바꾸는",
    "replace the same letters at another place in the string",
);

pub fn listing() -> Listing {
    Listing::programmers(181943, "문자열 겹쳐쓰기", solution)
        .level(0)
        .input(INPUT)
        .example(r#""He11oWor1d", "lloWorl", 2"#, r#""HelloWorld""#)
        .example(r#""Program29b8UYP", "merS123", 7"#, r#""ProgrammerS123""#)
        .mistake(REPLACES_BY_CONTENT, |text, overwrite, s| {
            replaces_matches(text, overwrite, s, 1000)
        })
        .mistake(REPLACES_BY_CONTENT, |text, overwrite, s| replaces_matches(text, overwrite, s, 1))
}

fn solution(mut my_string: String, overwrite_string: String, s: usize) -> String {
    my_string.replace_range(s..s + overwrite_string.len(), &overwrite_string);
    my_string
}

fn replaces_matches(my_string: String, overwrite_string: String, s: usize, count: usize) -> String {
    my_string.replacen(&my_string[s..s + overwrite_string.len()], &overwrite_string, count)
}
