//! The Catalan numbers, each from the one before. O(n).

use crate::catalogue::listing::Listing;

const INPUT: &str = "n = 1..14";

pub fn listing() -> Listing {
    Listing::programmers(12929, "올바른 괄호의 갯수", solution)
        .level(4)
        .input(INPUT)
        .example("2", "2")
        .example("3", "5")
}

fn solution(n: i64) -> i64 {
    let mut count = 1;
    for pairs in 1..=n {
        count = count * (4 * pairs - 2) / (pairs + 1);
    }
    count
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Writes each bracket that may come next.
    fn endings(to_open: i64, open: i64) -> i64 {
        if to_open == 0 {
            return 1;
        }
        endings(to_open - 1, open + 1) + if open > 0 { endings(to_open, open - 1) } else { 0 }
    }

    fn brute_force(n: i64) -> Option<i64> {
        Some(endings(n, 0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
