//! Read each piece of t that is as long as p as a 64-bit number. O(|t| |p|).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};
use crate::catalogue::mistake::{LOST_DIGITS, OVERFLOW};
use crate::catalogue::tools::number;

const INPUT: &str = r#"
    t = text 1..10000 of "0-9"
    p = text 1..min(18, len(t)) of "0-9"
"#;
const NO_LEADING_ZERO: Promise = Promise {
    ko: "t와 p는 0으로 시작하지 않아야 합니다.",
    en: "Neither t nor p may start with 0.",
};

const EQUAL_NOT_COUNTED: Mistake = Mistake::new(
    "equal-not-counted",
    "p와 같은 수를 세지 않는",
    "leave out the pieces that are equal to p",
);
const LAST_PIECE_MISSED: Mistake = Mistake::new(
    "last-piece-missed",
    "t의 맨 끝에 있는 부분 문자열을 확인하지 않는",
    "never look at the piece at the very end of t",
);

pub fn listing() -> Listing {
    Listing::programmers(147355, "크기가 작은 부분 문자열", solution)
        .level(1)
        .other_names(&["크기가 작은 부분문자열"])
        .input(INPUT)
        .validator(
            |t: String, p: String| !t.starts_with('0') && !p.starts_with('0'),
            NO_LEADING_ZERO,
        )
        .example(r#""3141592", "271""#, "2")
        .example(r#""500220839878", "7""#, "8")
        .example(r#""10203", "15""#, "3")
        .shape("near-copies", Scope::Aimed, near_copies)
        .shape("near-32-bits", Scope::Aimed, near_32_bits)
        .mistake(EQUAL_NOT_COUNTED, |t: String, p: String| count(&t, &p, |piece, p| piece < p))
        .mistake(LAST_PIECE_MISSED, |t: String, p: String| solution(t[..t.len() - 1].into(), p))
        .mistake(LOST_DIGITS.judge_accepts(), |t: String, p: String| {
            count(&t, &p, |piece, p| piece as f64 <= p as f64)
        })
        .missed_case(OVERFLOW, passes_32_bits)
}

fn solution(t: String, p: String) -> usize {
    count(&t, &p, |piece, p| piece <= p)
}

fn count(t: &str, p: &str, is_counted: fn(i64, i64) -> bool) -> usize {
    let pieces = (p.len()..=t.len()).map(|end| number(&t[end - p.len()..end]));
    pieces.filter(|&piece| is_counted(piece, number(p))).count()
}

fn passes_32_bits(t: String, p: String) -> bool {
    count(&t, &p, |piece, p| piece.max(p) > i32::MAX.into()) > 0
}

/// t is made of numbers that differ from p by 1 at most.
fn near_copies(rng: &mut Rng, size: Size) -> Json {
    let length = if rng.chance(30) { 18 } else { rng.roll(1..=9) };
    let p = rng.between(10_i64.pow(length - 1) + 1, 10_i64.pow(length) - 2);
    let copies = size.count(rng, 1, 4);
    let t: String = (0..copies).map(|_| (p + rng.between(-1, 1)).to_string()).collect();
    json!([t, p.to_string()])
}

fn near_32_bits(rng: &mut Rng, _size: Size) -> Json {
    let (t, p) =
        (rng.between(2_147_483_648, 2_150_000_000), rng.between(1_000_000_000, 2_000_000_000));
    json!([t.to_string(), p.to_string()])
}
