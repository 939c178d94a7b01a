//! Sort the letters by their codes, in which capitals come first, and reverse them. O(n log n).

use std::cmp::Reverse;

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = r#"s = text 1..1000000 of "a-zA-Z""#;
// The page gives no bound.
const GENERATED: &str = r#"s = text 1..1000 of "a-zA-Z""#;

const ONLY_REVERSES: Mistake = Mistake::new(
    "only-reverses",
    "문자열을 정렬하지 않고 뒤집기만 하는",
    "reverse the string without sorting it",
);
const CAPITALS_OUT_OF_ORDER: Mistake = Mistake::new(
    "capitals-out-of-order",
    "대문자를 뒤로 보내기만 하고, 대문자끼리는 큰 것부터 놓지 않는",
    "move the capitals to the end, but not put them in falling order",
);
const DROPS_REPEATS: Mistake = Mistake::new(
    "drops-repeats",
    "여러 번 나오는 문자를 한 번만 남기는",
    "keep only one of a letter that comes several times",
);

pub fn listing() -> Listing {
    Listing::programmers(12917, "문자열 내림차순으로 배치하기", solution)
        .level(1)
        .input(INPUT)
        .generated(GENERATED)
        .example(r#""Zbcdefg""#, r#""gfedcbZ""#)
        .mistake(ONLY_REVERSES, |s: String| s.chars().rev().collect::<String>())
        .mistake(CAPITALS_OUT_OF_ORDER, leaves_capitals_unsorted)
        .mistake(CAPITALS_OUT_OF_ORDER, |s: String| {
            leaves_capitals_unsorted(s.chars().sorted().collect())
        })
        .mistake(DROPS_REPEATS, |s: String| solution(s.chars().unique().collect()))
}

fn solution(s: String) -> String {
    s.chars().sorted().rev().collect()
}

fn leaves_capitals_unsorted(s: String) -> String {
    s.chars().sorted_by_key(|&letter| Reverse(letter.max('Z'))).collect()
}
