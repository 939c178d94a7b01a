//! Count the points up to the outer circle, less those strictly inside the inner one, column by
//! column in one quadrant. O(r2).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    r1 = 1..999999
    r2 = r1+1..1000000
";

const INNER_CIRCLE_LEFT_OUT: Mistake = Mistake::new(
    "inner-circle-left-out",
    "작은 원 위에 있는 점 중 좌표축 위에 있지 않은 것을 세지 않는",
    "leave out the points on the inner circle that are not on an axis",
);
const CIRCLE_AS_SQUARE: Mistake = Mistake::new(
    "circle-as-square",
    "원 안의 점들이 정사각형 모양으로 놓여 있다고 보고 세는",
    "count as if the points inside a circle filled a square",
);

pub fn listing() -> Listing {
    Listing::programmers(181187, "두 원 사이의 정수 쌍", solution)
        .level(2)
        .input(INPUT)
        .example("2, 3", "20")
        .mistake(INNER_CIRCLE_LEFT_OUT, |r1: i64, r2: i64| within(r2 * r2) - within(r1 * r1) + 4)
        .mistake(CIRCLE_AS_SQUARE, |r1: i64, r2: i64| (2 * r2 - 1).pow(2) - (2 * r1 - 1).pow(2) + 4)
}

fn solution(r1: i64, r2: i64) -> i64 {
    within(r2 * r2) - within(r1 * r1 - 1)
}

/// The points but the origin whose x² + y² is at most `most`.
fn within(most: i64) -> i64 {
    let mut y = most.isqrt();
    let mut quadrant = 0;
    for x in 1..=most.isqrt() {
        while x * x + y * y > most {
            y -= 1;
        }
        quadrant += y + 1;
    }
    4 * quadrant
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    fn brute_force(r1: i64, r2: i64) -> Option<usize> {
        let is_between = |(x, y): &(i64, i64)| (r1 * r1..=r2 * r2).contains(&(x * x + y * y));
        (r2 <= 60).then(|| iproduct!(-r2..=r2, -r2..=r2).filter(is_between).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
