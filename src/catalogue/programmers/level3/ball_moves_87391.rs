//! Undo the queries from the last, keeping the rectangle of cells that end on the goal. O(queries).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    n = 1..10^9
    m = 1..10^9
    x = 0..n-1
    y = 0..m-1
    queries = list 1..200000 of [0..3, 1..10^9]
";

const NEVER_EMPTY: Mistake = Mistake::new(
    "never-empty",
    "가능한 시작 범위가 격자 밖으로 완전히 벗어난 경우를 처리하지 못하는",
    "miss the case where the possible starts leave the grid altogether",
);

pub fn listing() -> Listing {
    Listing::programmers(87391, "공 이동 시뮬레이션", solution)
        .level(3)
        .input(INPUT)
        .example("2, 2, 0, 0, [[2,1],[0,1],[1,1],[0,1],[2,1]]", "4")
        .example("2, 5, 0, 1, [[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]", "2")
        .shape("reached", Scope::Aimed, reached)
        .shape("long-reached", Scope::Random, reached)
        .shape("largest-reached", Scope::Large, reached)
        .mistake(NEVER_EMPTY, |n, m, x, y, queries| {
            starts([m, n], [y, x], queries, |span, _| Some(span))
        })
        .mistake(NEVER_EMPTY, |n, m, x, y, queries| {
            starts([m, n], [y, x], queries, |span, last| Some(span.map(|end| end.clamp(0, last))))
        })
}

fn solution(n: i64, m: i64, x: i64, y: i64, queries: Vec<(usize, i64)>) -> i64 {
    starts([m, n], [y, x], queries, |[low, high], _| (low <= high).then_some([low, high]))
}

/// Columns come first, as in the commands. `check` gives `None` for a span that is empty.
fn starts(
    sides: [i64; 2],
    goal: [i64; 2],
    queries: Vec<(usize, i64)>,
    check: fn([i64; 2], i64) -> Option<[i64; 2]>,
) -> i64 {
    let mut spans = goal.map(|place| [place, place]);
    for (command, dx) in queries.into_iter().rev() {
        let axis = command / 2;
        let ([low, high], last) = (spans[axis], sides[axis] - 1);
        // An end that lies at the wall stays there, for the wall stops every ball.
        let before = if command % 2 == 0 {
            [if low == 0 { 0 } else { low + dx }, last.min(high + dx)]
        } else {
            [0.max(low - dx), if high == last { last } else { high - dx }]
        };
        let Some(span) = check(before, last) else { return 0 };
        spans[axis] = span;
    }
    let [width, height] = spans.map(|[low, high]| high - low + 1);
    // Only a mistake can wrap around.
    width.wrapping_mul(height)
}

fn end_of(mut ball: [i64; 2], sides: [i64; 2], queries: &[(usize, i64)]) -> [i64; 2] {
    for &(command, dx) in queries {
        let (axis, step) = (command / 2, if command % 2 == 0 { -dx } else { dx });
        ball[axis] = (ball[axis] + step).clamp(0, sides[axis] - 1);
    }
    ball
}

/// The goal is where some ball does end.
fn reached(rng: &mut Rng, size: Size) -> Json {
    let most =
        if size.is_largest() { 1_000_000_000 } else { rng.pick(&[4, 10, 30, 1_000_000_000]) };
    let sides = [rng.between(1, most), rng.between(1, most)];
    let longest = most / rng.pick(&[1, 3, 1000]);
    let queries = (0..size.count(rng, 1, 200_000))
        .map(|_| (rng.index(4), rng.between(1, longest)))
        .collect_vec();
    let [y, x] = end_of(sides.map(|side| rng.between(0, side - 1)), sides, &queries);
    json!([sides[1], sides[0], x, y, queries])
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    fn brute_force(n: i64, m: i64, x: i64, y: i64, queries: Vec<(usize, i64)>) -> Option<usize> {
        let arrives =
            |&(row, column): &(i64, i64)| super::end_of([column, row], [m, n], &queries) == [y, x];
        (n * m <= 400).then(|| iproduct!(0..n, 0..m).filter(arrives).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
