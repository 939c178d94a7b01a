//! Repeat each pixel k times, and each row too. O(k² × pixels).

use crate::catalogue::listing::Listing;

const INPUT: &str = r#"
    let width = 1..20
    picture = list 1..20 of text width of ".x"
    k = 1..10
"#;

const HEART: &str = r#"
    [".xx...xx.","x..x.x..x","x...x...x",".x.....x.","..x...x..","...x.x...","....x...."], 2"#;
const LARGE_HEART: &str = r#"[
    "..xxxx......xxxx..","..xxxx......xxxx..","xx....xx..xx....xx","xx....xx..xx....xx",
    "xx......xx......xx","xx......xx......xx","..xx..........xx..","..xx..........xx..",
    "....xx......xx....","....xx......xx....","......xx..xx......","......xx..xx......",
    "........xx........","........xx........"
]"#;

pub fn listing() -> Listing {
    Listing::programmers(181836, "그림 확대", solution)
        .level(0)
        .input(INPUT)
        .example(HEART, LARGE_HEART)
        .example(
            r#"["x.x",".x.","x.x"], 3"#,
            r#"["xxx...xxx","xxx...xxx","xxx...xxx","...xxx...","...xxx...","...xxx...",
                "xxx...xxx","xxx...xxx","xxx...xxx"]"#,
        )
}

fn solution(picture: Vec<String>, k: usize) -> Vec<String> {
    let widened = |row: &String| row.chars().flat_map(|pixel| vec![pixel; k]).collect::<String>();
    picture.iter().flat_map(|row| vec![widened(row); k]).collect()
}
