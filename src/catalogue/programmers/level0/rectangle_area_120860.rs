//! The spread of x times the spread of y. O(1).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

pub fn listing() -> Listing {
    Listing::programmers(120860, "직사각형 넓이 구하기", solution)
        .level(0)
        .input("dots = distinct list 4 of [-255..255, -255..255]")
        .example("[[1,1],[2,1],[2,2],[1,2]]", "1")
        .example("[[-1,-1],[1,1],[1,-1],[-1,1]]", "4")
        .validator(
            is_legal,
            Promise {
                ko: "네 점은 변이 축과 평행한 직사각형의 꼭짓점이어야 합니다.",
                en: "The dots must be the corners of a rectangle whose sides follow the axes.",
            },
        )
        .generator(make)
}

fn solution(dots: Vec<[i64; 2]>) -> i64 {
    let side =
        |axis: usize| dots.iter().map(|dot| (dot[axis] - dots[0][axis]).abs()).max().unwrap_or(0);
    side(0) * side(1)
}

fn is_legal(dots: Vec<[i64; 2]>) -> bool {
    (0..2).all(|axis| dots.iter().map(|dot| dot[axis]).unique().count() == 2)
}

fn make(rng: &mut Rng, _: Size) -> Json {
    let most = rng.pick(&[2, 12, 255]);
    let mut ends = || {
        let low = rng.between(-most, most - 1);
        [low, rng.between(low + 1, most)]
    };
    let ([left, right], [bottom, top]) = (ends(), ends());
    let mut dots = [[left, bottom], [left, top], [right, bottom], [right, top]];
    rng.shuffle(&mut dots);
    json!([dots])
}
