//! The diagonal cuts w + h - gcd(w, h) squares. O(log n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::gcd;

const INPUT: &str = "
    w = 1..10^8
    h = 1..10^8
";

const MISSES_THE_CORNERS: Mistake = Mistake::new(
    "misses-the-corners",
    "대각선이 격자점을 정확히 지나는 경우를 고려하지 않는",
    "overlook that the diagonal can pass exactly through a corner of the grid",
);

pub fn listing() -> Listing {
    Listing::programmers(62048, "멀쩡한 사각형", solution)
        .level(2)
        .input(INPUT)
        .example("8, 12", "80")
        .mistake(MISSES_THE_CORNERS, |w: i64, h: i64| (w - 1) * (h - 1))
        .mistake(OVERFLOW, |w: i64, h: i64| i64::from((w * h) as i32) - cut(w, h))
}

fn solution(w: i64, h: i64) -> i64 {
    w * h - cut(w, h)
}

fn cut(w: i64, h: i64) -> i64 {
    w + h - gcd(w, h)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Counts the squares below the diagonal in each column. As many are above it.
    fn brute_force(w: i64, h: i64) -> Option<i64> {
        (w <= 100_000).then(|| (0..w).map(|column| 2 * (column * h / w)).sum())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
