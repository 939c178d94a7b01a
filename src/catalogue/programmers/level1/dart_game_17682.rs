//! Read the text from the left, and keep each throw's score in a list. O(1).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::tools::number;

const INPUT: &str = r##"
    dartResult = text 3 of (
        "{0..10}{text 1 of "SDT"}" | "{0..10}{text 1 of "SDT"}*" | "{0..10}{text 1 of "SDT"}#"
    )
"##;

const MISREADS_TEN: Mistake = Mistake::new(
    "misreads-ten",
    "10점을 한 자리 수로 읽는",
    "read a score of 10 as a single digit",
);
const ONLY_FIRST_TEN: Mistake = Mistake::new(
    "only-first-ten",
    "10점이 두 번 이상 나오는 경우를 처리하지 못하는",
    "mishandle a game with more than one score of 10",
);
const ZERO_AS_TEN: Mistake =
    Mistake::new("zero-as-ten", "0점을 10점으로 읽는", "read a score of 0 as 10");
const STAR_DOUBLES_ALL: Mistake = Mistake::new(
    "star-doubles-all",
    "스타상(*)이 나오면 앞의 모든 점수를 2배로 만드는",
    "double all the earlier scores at a star",
);

pub fn listing() -> Listing {
    Listing::programmers(17682, "[1차] 다트 게임", solution)
        .level(1)
        .input(INPUT)
        .example(r#""1S2D*3T""#, "37")
        .example(r#""1D2S#10S""#, "9")
        .example(r#""1D2S0T""#, "3")
        .example(r#""1S*2T*3S""#, "23")
        .example(r#""1D#2S*3S""#, "5")
        .example(r#""1T2D3D#""#, "-4")
        .example(r#""1D2S3T*""#, "59")
        .mistake(MISREADS_TEN, |game: String| solution(game.replace("10", "0")))
        .mistake(MISREADS_TEN, |game: String| solution(game.replace("10", "1")))
        .mistake(ZERO_AS_TEN, |game: String| solution(game.replace("10", "0").replace('0', "10")))
        .mistake(STAR_DOUBLES_ALL, |game: String| total(&game, 3))
        .missed_case(ONLY_FIRST_TEN, |game: String| game.matches("10").count() > 1)
}

fn solution(game: String) -> i64 {
    total(&game, 2)
}

fn total(game: &str, throws_doubled: usize) -> i64 {
    let (mut scores, mut digits) = (Vec::new(), String::new());
    for sign in game.chars() {
        if let Some(area) = "SDT".find(sign) {
            scores.push(number(&digits).pow(area as u32 + 1));
            digits.clear();
        } else if sign.is_ascii_digit() {
            digits.push(sign);
        } else {
            let (throws, factor) = if sign == '*' { (throws_doubled, 2) } else { (1, -1) };
            for score in scores.iter_mut().rev().take(throws) {
                *score *= factor;
            }
        }
    }
    scores.iter().sum()
}
