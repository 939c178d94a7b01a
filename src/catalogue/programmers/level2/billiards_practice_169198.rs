//! Mirror the target in each wall, unless it lies on the straight way to that wall. O(balls).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    m = 3..1000
    n = 3..1000
    startX = 1..m-1
    startY = 1..n-1
    balls = list 2..1000 of [a = 1..m-1, b = 1..n-1, where a != startX or b != startY]
";

const THROUGH_THE_BALL: Mistake = Mistake::new(
    "through-the-ball",
    "벽보다 목표 공에 먼저 맞는 경로도 허용하는",
    "allow a shot that meets the target before the wall",
);
const NO_STRAIGHT_BOUNCE: Mistake = Mistake::new(
    "no-straight-bounce",
    "두 공이 한 줄에 있을 때 목표 공의 반대쪽 벽에 맞히는 경로까지 제외하는",
    "rule out the wall behind the start too, when both balls are in one line",
);
const SWAPS_THE_SIDES: Mistake = Mistake::new(
    "swaps-the-sides",
    "당구대의 가로와 세로 길이를 바꾸어 쓰는",
    "swap the width and the height of the table",
);

pub fn listing() -> Listing {
    Listing::programmers(169198, "당구 연습", solution)
        .level(2)
        .input(INPUT)
        .example("10, 10, 3, 7, [[7,7],[2,7],[7,3]]", "[52,37,116]")
        .shape("in-line", Scope::Aimed, in_line)
        .mistake(THROUGH_THE_BALL, |m, n, x, y, balls| shots([m, n], [x, y], balls, |_| false))
        .mistake(NO_STRAIGHT_BOUNCE, |m, n, x, y, balls| shots([m, n], [x, y], balls, |_| true))
        .mistake(SWAPS_THE_SIDES, |m, n, x, y, balls| solution(n, m, x, y, balls))
}

fn solution(m: i64, n: i64, start_x: i64, start_y: i64, balls: Vec<[i64; 2]>) -> Vec<i64> {
    shots([m, n], [start_x, start_y], balls, |is_target_nearer| is_target_nearer)
}

/// `is_blocked` is asked about a shot that goes straight at a wall.
fn shots(
    sides: [i64; 2],
    start: [i64; 2],
    balls: Vec<[i64; 2]>,
    is_blocked: fn(bool) -> bool,
) -> Vec<i64> {
    let mut shots = Vec::new();
    for ball in balls {
        let mut shortest = i64::MAX;
        for (axis, wall) in [(0, 0), (0, sides[0]), (1, 0), (1, sides[1])] {
            let across = ball[1 - axis] - start[1 - axis];
            if across != 0 || !is_blocked(wall.abs_diff(ball[axis]) < wall.abs_diff(start[axis])) {
                let along = 2 * wall - ball[axis] - start[axis];
                shortest = shortest.min(along * along + across * across);
            }
        }
        shots.push(shortest);
    }
    shots
}

/// Each target shares a row or a column with the start.
fn in_line(rng: &mut Rng, size: Size) -> Json {
    let most = rng.pick(&[6, 20, 1000]);
    let sides = [rng.between(3, most), rng.between(3, most)];
    let start = sides.map(|side| rng.between(1, side - 1));
    let mut balls = vec![start; size.count(rng, 2, 1000)];
    for ball in &mut balls {
        let axis = rng.index(2);
        let place = rng.between(1, sides[axis] - 2);
        ball[axis] = place + i64::from(place >= start[axis]);
    }
    json!([sides[0], sides[1], start[0], start[1], balls])
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    /// Aims at the target's images behind any few walls, and at the corners too.
    fn brute_force(m: i64, n: i64, x: i64, y: i64, balls: Vec<[i64; 2]>) -> Option<Vec<i64>> {
        let shortest = |&[a, b]: &[i64; 2]| {
            let images = iproduct!(
                [a, -a, 2 * m - a, 2 * m + a, a - 2 * m],
                [b, -b, 2 * n - b, 2 * n + b, b - 2 * n]
            );
            let is_blocked = |&(dx, dy): &(i64, i64)| {
                dx * (b - y) == dy * (a - x) && dx * (a - x) + dy * (b - y) > 0
            };
            images
                .map(|(a, b)| (a - x, b - y))
                .filter(|aim| !is_blocked(aim))
                .map(|(dx, dy)| dx * dx + dy * dy)
                .min()
        };
        balls.iter().map(shortest).collect()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
