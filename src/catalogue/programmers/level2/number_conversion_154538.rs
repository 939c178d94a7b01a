//! Going up from x, note the fewest operations that reach each number. O(y).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    x = 1..1000000
    y = max(x, 2)..1000000
    n = 1..y-1
";

const ALREADY_EQUAL: Mistake = Mistake::new(
    "already-equal",
    "x와 y가 처음부터 같은 경우를 처리하지 못하는",
    "fail when x equals y from the start",
);
const DIVIDES_GREEDILY: Mistake = Mistake::new(
    "divides-greedily",
    "y에서 거꾸로 가면서, 나눌 수 있으면 무조건 나누고 다른 연산은 따져 보지 않는",
    "work back from y and divide whenever it can, without trying the other operations",
);
const MULTIPLIES_GREEDILY: Mistake = Mistake::new(
    "multiplies-greedily",
    "y를 넘지 않으면 무조건 곱하고 다른 연산은 따져 보지 않는",
    "multiply whenever that stays within y, without trying the other operations",
);

pub fn listing() -> Listing {
    Listing::programmers(154538, "숫자 변환하기", solution)
        .level(2)
        .input(INPUT)
        .example("10, 40, 5", "2")
        .example("10, 40, 30", "1")
        .example("2, 5, 4", "-1")
        .shape("reachable", Scope::Aimed, reachable)
        .shape("far-reachable", Scope::Random, reachable)
        .shape("largest-small-steps", Scope::Large, |rng, size| {
            json!([rng.roll(1..=5), size.count(rng, 10, 1_000_000), rng.roll(1..=5)])
        })
        .missed_case(ALREADY_EQUAL, |x: i64, y: i64, _n: i64| x == y)
        .mistake(DIVIDES_GREEDILY, |x, y, n| divides_greedily(x, y, n, [3, 2]))
        .mistake(DIVIDES_GREEDILY, |x, y, n| divides_greedily(x, y, n, [2, 3]))
        .mistake(DIVIDES_GREEDILY, |x, y, n| divides_blindly(x, y, n, [3, 2]))
        .mistake(DIVIDES_GREEDILY, |x, y, n| divides_blindly(x, y, n, [2, 3]))
        .mistake(MULTIPLIES_GREEDILY, multiplies_greedily)
}

fn solution(x: usize, y: usize, n: usize) -> i32 {
    const UNREACHED: i32 = i32::MAX;
    let mut fewest = vec![UNREACHED; y + 1];
    fewest[x] = 0;
    for number in x..y {
        if fewest[number] == UNREACHED {
            continue;
        }
        for next in [number + n, number * 2, number * 3] {
            if next <= y {
                fewest[next] = fewest[next].min(fewest[number] + 1);
            }
        }
    }
    if fewest[y] == UNREACHED { -1 } else { fewest[y] }
}

fn divides_greedily(x: i64, mut y: i64, n: i64, factors: [i64; 2]) -> i64 {
    let mut operations = 0;
    while y > x {
        match factors.into_iter().find(|factor| y % factor == 0 && y / factor >= x) {
            Some(factor) => y /= factor,
            None => y -= n,
        }
        operations += 1;
    }
    if y == x { operations } else { -1 }
}

fn reachable(rng: &mut Rng, size: Size) -> Json {
    let (x, n) = (rng.magnitude(100), rng.magnitude(100));
    let mut y = x + n;
    for _ in 0..size.count(rng, 0, 20) {
        let next = rng.pick(&[y + n, y * 2, y * 3]);
        if next <= 1_000_000 {
            y = next;
        }
    }
    json!([x, y, n])
}

/// It may divide its way past x, but sees when one subtraction ends the work.
fn divides_blindly(x: i64, mut y: i64, n: i64, factors: [i64; 2]) -> i64 {
    let mut operations = 0;
    while y > x {
        match factors.into_iter().find(|factor| y % factor == 0) {
            Some(factor) if y - n != x => y /= factor,
            _ => y -= n,
        }
        operations += 1;
    }
    if y == x { operations } else { -1 }
}

fn multiplies_greedily(mut x: i64, y: i64, n: i64) -> i64 {
    let mut operations = 0;
    while x < y {
        x = [x * 3, x * 2].into_iter().find(|&next| next <= y).unwrap_or(x + n);
        operations += 1;
    }
    if x == y { operations } else { -1 }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    fn brute_force(x: i64, y: i64, n: i64) -> Option<i64> {
        let next = |&now: &i64| [now + n, now * 2, now * 3].into_iter().filter(|&next| next <= y);
        (y <= 20_000).then(|| steps_from(x, next).get(&y).copied().unwrap_or(-1))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
