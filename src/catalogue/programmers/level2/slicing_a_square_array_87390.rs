//! A cell holds the greater of its row and column, so only the slice is made. O(right - left).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    n = 1..10^7
    left = 0..n*n-1
    right = left..min(n*n-1, left+99999)
";

pub fn listing() -> Listing {
    Listing::programmers(87390, "n^2 배열 자르기", solution)
        .level(2)
        .input(INPUT)
        .example("3, 2, 5", "[3,2,2,3]")
        .example("4, 7, 14", "[4,3,3,3,4,4,4,4]")
        .shape("largest-across-rows", Scope::Large, across_rows)
        .mistake(OVERFLOW, casts_the_index_to_32_bits)
}

fn solution(n: i64, left: i64, right: i64) -> Vec<i64> {
    (left..=right).map(|index| (index / n).max(index % n) + 1).collect()
}

/// The longest slice, from the end of one row into the next.
fn across_rows(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 100000, 10_000_000) as i64;
    let left = n * rng.between(1, n - 1) - rng.between(1, 99999);
    json!([n, left, left + 99999])
}

fn casts_the_index_to_32_bits(n: i64, left: i64, right: i64) -> Vec<i64> {
    let start = i64::from(left as i32);
    solution(n, start, start + right - left)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Paints the squares from the largest down.
    fn brute_force(n: usize, left: usize, right: usize) -> Option<Vec<usize>> {
        if n > 100 {
            return None;
        }
        let mut rows = vec![vec![0; n]; n];
        for side in (1..=n).rev() {
            rows[..side].iter_mut().for_each(|row| row[..side].fill(side));
        }
        Some(rows.concat()[left..=right].to_vec())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
