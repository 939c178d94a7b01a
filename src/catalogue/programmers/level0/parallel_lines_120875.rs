//! Pair the four dots in each of the three ways, and compare slopes by cross-multiplying. O(1).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope};

const INPUT: &str = "
    dots = list 4 of [0..100, 0..100]
    where distinct(column(dots, 0)) and distinct(column(dots, 1))
";

type Dot = [i64; 2];

const WHOLE_SLOPES: Mistake = Mistake::new(
    "whole-slopes",
    "기울기를 정수 나눗셈으로 구해서 소수 부분을 버리는",
    "work out slopes by integer division, which drops the fraction",
);
const IGNORES_THE_SIGN: Mistake =
    Mistake::new("ignores-the-sign", "기울기의 부호를 무시하는", "ignore the sign of a slope");
const SAME_LENGTH_ONLY: Mistake = Mistake::new(
    "same-length-only",
    "길이까지 같은 두 선분만 평행하다고 보는",
    "take two segments to be parallel only if they are also equally long",
);
const SHARES_A_DOT: Mistake = Mistake::new(
    "shares-a-dot",
    "한 점을 같이 쓰는 두 직선도 비교하는",
    "also compare two lines that use the same dot",
);

pub fn listing() -> Listing {
    Listing::programmers(120875, "평행", solution)
        .level(0)
        .input(INPUT)
        .example("[[1,4],[9,2],[3,8],[11,6]]", "1")
        .example("[[3,5],[4,1],[2,4],[5,10]]", "0")
        .shape("two-lines", Scope::Aimed, |rng, _| two_lines(rng))
        .mistake(WHOLE_SLOPES, |dots: [Dot; 4]| {
            any_pairing(dots, |one, other| one[1] / one[0] == other[1] / other[0])
        })
        .mistake(WHOLE_SLOPES, |dots: [Dot; 4]| {
            any_pairing(dots, |one, other| one[0] / one[1] == other[0] / other[1])
        })
        .mistake(IGNORES_THE_SIGN, |dots: [Dot; 4]| {
            any_pairing(dots, |one, other| are_parallel(one.map(i64::abs), other.map(i64::abs)))
        })
        .mistake(SAME_LENGTH_ONLY, |dots: [Dot; 4]| {
            any_pairing(dots, |one, other| one == other || one == other.map(|part| -part))
        })
        .mistake(SHARES_A_DOT, shares_a_dot)
}

fn solution(dots: [Dot; 4]) -> u8 {
    any_pairing(dots, are_parallel)
}

fn any_pairing([first, second, third, fourth]: [Dot; 4], are_parallel: fn(Dot, Dot) -> bool) -> u8 {
    let pairings = [
        (step(first, second), step(third, fourth)),
        (step(first, third), step(second, fourth)),
        (step(first, fourth), step(second, third)),
    ];
    pairings.into_iter().any(|(one, other)| are_parallel(one, other)).into()
}

fn step(from: Dot, to: Dot) -> Dot {
    [to[0] - from[0], to[1] - from[1]]
}

fn are_parallel(one: Dot, other: Dot) -> bool {
    one[0] * other[1] == one[1] * other[0]
}

fn shares_a_dot(dots: [Dot; 4]) -> u8 {
    let steps = dots.into_iter().array_combinations().map(|[from, to]| step(from, to));
    steps.array_combinations().any(|[one, other]| are_parallel(one, other)).into()
}

/// Two lines of one slope, or of opposite slopes.
fn two_lines(rng: &mut Rng) -> Json {
    let (across, up) = (rng.between(1, 7), rng.between(1, 7));
    let mut dots = Vec::new();
    for _ in 0..2 {
        let (x, y, times) = (rng.between(0, 65), rng.between(35, 65), rng.between(1, 5));
        dots.extend([[x, y], [x + times * across, y + times * up * rng.pick(&[1, -1])]]);
    }
    // The description refuses dots that share a row or a column.
    if (0..2).any(|axis| !dots.iter().map(|dot| dot[axis]).all_unique()) {
        return two_lines(rng);
    }
    rng.shuffle(&mut dots);
    json!([dots])
}
