//! From the left, count the tilings in which the last rhombus leans into the next triangle, and
//! those in which it does not. O(n).

use crate::catalogue::listing::{Listing, Mistake};
use crate::catalogue::mistake::LONG_OVERFLOW;

const INPUT: &str = "
    n = 1..100000
    tops = list n of 0..1
";
const MODULUS: i64 = 10007;

const LAST_SUM_UNREDUCED: Mistake = Mistake::new(
    "last-sum-unreduced",
    "마지막에 더한 값을 10007로 나누지 않고 반환하는",
    "return its last sum without taking the remainder",
);

pub fn listing() -> Listing {
    Listing::programmers(258705, "산 모양 타일링", solution)
        .level(3)
        .input(INPUT)
        .example("4, [1,1,0,1]", "149")
        .example("2, [0,1]", "11")
        .example("10, [0,0,0,0,0,0,0,0,0,0]", "7704")
        .mistake(LAST_SUM_UNREDUCED, |_: usize, tops| tilings(tops, |ways| ways % MODULUS))
        .mistake(LONG_OVERFLOW, |_: usize, tops| tilings(tops, |ways| ways) % MODULUS)
}

fn solution(_n: usize, tops: Vec<i64>) -> i64 {
    tilings(tops, |ways| ways % MODULUS) % MODULUS
}

fn tilings(tops: Vec<i64>, reduce: fn(i64) -> i64) -> i64 {
    // Only the mistake that never reduces can wrap around.
    let (mut leaning, mut clear) = (0_i64, 1_i64);
    for top in tops {
        let next_clear = leaning.wrapping_mul(1 + top).wrapping_add(clear.wrapping_mul(2 + top));
        (leaning, clear) = (reduce(leaning.wrapping_add(clear)), reduce(next_clear));
    }
    leaning.wrapping_add(clear)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// Each triangle that points down stays alone, or pairs with one beside or above it.
    fn brute_force(n: usize, tops: Vec<usize>) -> Option<usize> {
        let partners = tops.iter().map(|top| &["none", "left", "right", "top"][..3 + top]);
        let is_tiling =
            |choice: &Vec<&&str>| choice.windows(2).all(|pair| pair != [&"right", &"left"]);
        (n <= 7).then(|| partners.multi_cartesian_product().filter(is_tiling).count() % 10007)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
