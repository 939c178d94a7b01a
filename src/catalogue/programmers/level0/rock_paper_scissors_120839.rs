//! Answer each hand with the one that beats it. O(n).

use crate::catalogue::listing::Listing;

pub fn listing() -> Listing {
    Listing::programmers(120839, "가위 바위 보", solution)
        .level(0)
        .input(r#"rsp = text 1..100 of "025""#)
        .example(r#""2""#, r#""0""#)
        .example(r#""205""#, r#""052""#)
}

fn solution(rsp: String) -> String {
    rsp.chars().map(beats).collect()
}

fn beats(hand: char) -> char {
    match hand {
        '2' => '0',
        '0' => '5',
        _ => '2',
    }
}
