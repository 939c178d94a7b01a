//! Take the integer square root, and see whether it is exact. O(1).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "n = 1..5*10^13";
const LARGEST_ROOT: u32 = 7_071_067;

const NEARLY_SQUARE: Mistake = Mistake::new(
    "nearly-square",
    "제곱근의 소수 부분을 버린 탓에 제곱수가 아닌 수도 제곱수로 보는",
    "drop the fraction of the root, and so take some other numbers for squares",
);

pub fn listing() -> Listing {
    Listing::programmers(12934, "정수 제곱근 판별", solution)
        .level(1)
        .input(INPUT)
        .example("121", "144")
        .example("3", "-1")
        .shape("near-a-square", Scope::Aimed, near_a_square)
        .shape("near-a-large-square", Scope::Large, near_a_square)
        .mistake(NEARLY_SQUARE, |n| next_square(n, |root| n % root == 0))
        .mistake(NEARLY_SQUARE, |n| next_square(n, |root| n / root == root))
        .mistake(OVERFLOW, |n| next_square(n, |root| i64::from((root * root) as i32) == n))
}

fn solution(n: i64) -> i64 {
    next_square(n, |root| root * root == n)
}

fn next_square(n: i64, is_exact: impl Fn(i64) -> bool) -> i64 {
    let root = n.isqrt();
    if is_exact(root) { (root + 1) * (root + 1) } else { -1 }
}

fn near_a_square(rng: &mut Rng, size: Size) -> Json {
    let root = if size.is_largest() { LARGEST_ROOT } else { rng.magnitude(LARGEST_ROOT) };
    let root = i64::from(root);
    let n = root * root + rng.pick(&[0, 0, 0, 0, 1, -1, -root]);
    json!([n.max(1)])
}
