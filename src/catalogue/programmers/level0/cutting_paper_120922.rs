//! Each cut makes one more piece. O(1).

use crate::catalogue::listing::Listing;

const INPUT: &str = "
    M = 1..99
    N = 1..99
";

pub fn listing() -> Listing {
    Listing::programmers(120922, "종이 자르기", solution)
        .level(0)
        .input(INPUT)
        .example("2, 2", "3")
        .example("2, 5", "9")
        .example("1, 1", "0")
}

fn solution(m: i64, n: i64) -> i64 {
    m * n - 1
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Cuts off a strip, and then cuts up both parts.
    fn brute_force(m: i64, n: i64) -> Option<i64> {
        match (m, n) {
            (1, 1) => Some(0),
            (1, _) => brute_force(n, 1),
            _ => Some(1 + brute_force(m - 1, n)? + brute_force(1, n)?),
        }
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
