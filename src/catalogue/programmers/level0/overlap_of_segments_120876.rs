//! Count the unit pieces that lie in two segments or more. O(200).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "lines = list 3 of [a = -100..99, a+1..100]";

const TRIPLE_COUNTED_AGAIN: Mistake = Mistake::new(
    "triple-counted-again",
    "세 선분이 모두 겹치는 구간을 여러 번 세는",
    "count more than once the part where all three segments overlap",
);
const GOES_BY_POINTS: Mistake = Mistake::new(
    "goes-by-points",
    "양 끝점만 겹치고 그 사이는 겹치지 않는 구간도 길이에 넣는",
    "count a piece whose two ends are shared though its inside is not",
);

pub fn listing() -> Listing {
    Listing::programmers(120876, "겹치는 선분의 길이", solution)
        .level(0)
        .input(INPUT)
        .example("[[0,1],[2,5],[3,9]]", "2")
        .example("[[-1,1],[1,3],[3,9]]", "0")
        .example("[[0,5],[3,9],[1,10]]", "8")
        .mistake(TRIPLE_COUNTED_AGAIN, adds_up_the_pairs)
        .mistake(GOES_BY_POINTS, goes_by_points)
}

fn solution(lines: Vec<[i64; 2]>) -> usize {
    let covering =
        |piece: i64| lines.iter().filter(|&&[start, end]| start <= piece && piece < end).count();
    (-100..100).filter(|&piece| covering(piece) >= 2).count()
}

fn adds_up_the_pairs(lines: Vec<[i64; 2]>) -> usize {
    lines.into_iter().combinations(2).map(solution).sum()
}

/// Joins any two neighbouring points that each lie in two segments.
fn goes_by_points(lines: Vec<[i64; 2]>) -> usize {
    let is_shared = |point: i64| {
        lines.iter().filter(|&&[start, end]| start <= point && point <= end).count() >= 2
    };
    (-100..100).filter(|&point| is_shared(point) && is_shared(point + 1)).count()
}
