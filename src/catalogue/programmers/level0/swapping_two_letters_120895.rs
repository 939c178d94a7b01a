//! Swap the two letters. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"
    my_string = text 2..99 of "a-zA-Z "
    num1 = 0..len(my_string)-1
    num2 = 0..len(my_string)-1
    where num1 != num2
"#;
// The limits allow only lower case, though an example has a capital and spaces.
const GENERATED: &str = r#"
    my_string = text 2..99 of "a-z"
    num1 = 0..len(my_string)-1
    num2 = 0..len(my_string)-1
    where num1 != num2
"#;

const ASSUMES_ORDER: Mistake = Mistake::new(
    "assumes-order",
    "num1이 항상 num2보다 작다고 가정하는",
    "assume that num1 is less than num2",
);

pub fn listing() -> Listing {
    Listing::programmers(120895, "인덱스 바꾸기", solution)
        .level(0)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""hello", 1, 2"#, r#""hlelo""#)
        .example(r#""I love you", 3, 6"#, r#""I l veoyou""#)
        .mistake(ASSUMES_ORDER.judge_accepts(), joins_slices)
}

fn solution(my_string: String, num1: usize, num2: usize) -> String {
    let mut letters: Vec<char> = my_string.chars().collect();
    letters.swap(num1, num2);
    letters.into_iter().collect()
}
fn joins_slices(text: String, num1: usize, num2: usize) -> String {
    let between = text.get(num1 + 1..num2).unwrap_or("");
    [&text[..num1], &text[num2..=num2], between, &text[num1..=num1], &text[num2 + 1..]].concat()
}
