//! The tiles are the straight and the bent one of three cells. Splitting at the last clean cut
//! gives a recurrence over the six widths before. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "n = 1..100000";
const MODULUS: i64 = 1_000_000_007;

const NEGATIVE_REMAINDER: Mistake = Mistake::new(
    "negative-remainder",
    "뺄셈 뒤의 나머지가 음수가 되는 것을 그대로 두는",
    "let a remainder turn negative after a subtraction",
);

pub fn listing() -> Listing {
    Listing::programmers(181186, "아방가르드 타일링", solution)
        .level(3)
        .input(INPUT)
        .example("2", "3")
        .example("3", "10")
        .mistake(NEGATIVE_REMAINDER, |n| tilings(n, |ways| ways % MODULUS))
}

fn solution(n: usize) -> i64 {
    tilings(n, |ways| ways.rem_euclid(MODULUS))
}

fn tilings(n: usize, reduce: fn(i64) -> i64) -> i64 {
    let mut ways = vec![1, 1, 3, 10, 23, 62];
    for i in 6..=n {
        ways.push(reduce(
            ways[i - 1] + 2 * ways[i - 2] + 6 * ways[i - 3] + ways[i - 4] - ways[i - 6],
        ));
    }
    ways[n]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::catalogue::proof::Proof;

    /// Cell by cell down each column, keeping which of the next cells are covered already.
    fn brute_force(n: usize) -> Option<i64> {
        // The cells of each tile as bits from its first, and the rows where it may start.
        let tiles = [
            (0b111, 0..1),
            (0b100_1001, 0..3),
            (0b1011, 0..2),
            (0b1_0011, 0..2),
            (0b1_1001, 0..2),
            (0b1101, 1..3),
        ];
        if n > 200 {
            return None;
        }
        let mut ways = HashMap::from([(0, 1)]);
        for cell in 0..3 * n {
            for (covered, count) in std::mem::take(&mut ways) {
                let fitting = tiles
                    .iter()
                    .filter(|(tile, rows)| rows.contains(&(cell % 3)) && covered & tile == 0);
                for tile in fitting.map(|(tile, _)| *tile).chain((covered & 1 == 1).then_some(0)) {
                    let total = ways.entry((covered | tile) >> 1).or_insert(0);
                    *total = (*total + count) % super::MODULUS;
                }
            }
        }
        ways.get(&0).copied()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
