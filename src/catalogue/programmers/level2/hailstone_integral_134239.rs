//! Add up the trapezoids between neighbouring points of the sequence. O(ranges × steps).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size};

const INPUT: &str = "
    k = 2..10000
    ranges = list 1..10000 of [0..199, -199..0]
";

const PROMISE: Promise = Promise {
    ko: "정적분의 결과는 2^27을 넘을 수 없습니다.",
    en: "No area may be above 2^27.",
};

const DROPS_HALVES: Mistake = Mistake::new(
    "drops-halves",
    "넓이를 정수로 나누어 소수 부분을 버리는",
    "divide an area as an integer, and lose the half",
);
const EMPTY_RANGE: Mistake = Mistake::new(
    "empty-range",
    "시작점과 끝점이 같은 구간을 유효하지 않은 구간으로 보는",
    "take a range that starts where it ends for an invalid one",
);

pub fn listing() -> Listing {
    Listing::programmers(134239, "우박수열 정적분", solution)
        .level(2)
        .input(INPUT)
        .example("5, [[0,0],[0,-1],[2,-3],[3,-3]]", "[33.0,31.5,0.0,-1.0]")
        .example("3, [[0,0],[1,-2],[3,-3]]", "[47.0,36.0,12.0]")
        .validator(
            |k, ranges| solution(k, ranges).iter().all(|&area| area <= f64::from(1 << 27)),
            PROMISE,
        )
        .shape("near-the-graph", Scope::Aimed, near_the_graph)
        .shape("largest-near-the-graph", Scope::Large, near_the_graph)
        .mistake(DROPS_HALVES, |k, ranges| areas(k, ranges, |sides| (sides / 2) as f64))
        .mistake(EMPTY_RANGE, |k, ranges| {
            solution(k, ranges)
                .into_iter()
                .map(|area| if area > 0.0 { area } else { -1.0 })
                .collect_vec()
        })
}

fn solution(k: i64, ranges: Vec<[i64; 2]>) -> Vec<f64> {
    areas(k, ranges, |sides| sides as f64 / 2.0)
}

fn areas(k: i64, ranges: Vec<[i64; 2]>, halve: fn(i64) -> f64) -> Vec<f64> {
    let mut area_before = vec![0.0];
    for (step, pair) in hailstones(k).windows(2).enumerate() {
        area_before.push(area_before[step] + halve(pair[0] + pair[1]));
    }
    let n = area_before.len() as i64 - 1;
    let area = |[a, b]: [i64; 2]| {
        if a > n + b { -1.0 } else { area_before[(n + b) as usize] - area_before[a as usize] }
    };
    ranges.into_iter().map(area).collect()
}

fn hailstones(mut k: i64) -> Vec<i64> {
    let mut heights = vec![k];
    while k > 1 {
        k = if k % 2 == 0 { k / 2 } else { 3 * k + 1 };
        heights.push(k);
    }
    heights
}

/// Ranges that are valid, empty, or only just invalid.
fn near_the_graph(rng: &mut Rng, size: Size) -> Json {
    let k = i64::from(1 + rng.magnitude(9999));
    let n = hailstones(k).len() as i64 - 1;
    let mut ranges = Vec::new();
    for _ in 0..size.count(rng, 1, 10000) {
        let a = rng.between(0, n + 1);
        let any_end = rng.between(a, n);
        let end = rng.pick(&[a - 1, a, any_end, any_end, n]);
        ranges.push([a.min(199), (end - n).clamp(-199, 0)]);
    }
    json!([k, ranges])
}
