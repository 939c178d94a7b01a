//! Place a queen in each row in turn, with the attacked columns as bits. O(n!).

use crate::catalogue::listing::{Listing, TimeLimits};

const INPUT: &str = "n = 1..12";

pub fn listing() -> Listing {
    Listing::programmers(12952, "N-Queen", solution)
        .level(2)
        .input(INPUT)
        .example("4", "2")
        // The usual search, which looks back at every earlier queen, takes Python long for 12.
        .time_limits(TimeLimits::seconds(10, 10, 30))
        .judge_is_lenient()
}

fn solution(n: u32) -> i64 {
    placements(n, 0, 0, 0)
}

/// Each mask has the columns of this row that earlier queens attack in one direction.
fn placements(n: u32, straight: u32, leftward: u32, rightward: u32) -> i64 {
    if straight.count_ones() == n {
        return 1;
    }
    let mut count = 0;
    for column in 0..n {
        let queen = 1 << column;
        if (straight | leftward | rightward) & queen == 0 {
            count +=
                placements(n, straight | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(n: usize) -> Option<usize> {
        let is_safe = |columns: &Vec<usize>| {
            (0..n).all(|i| (0..i).all(|j| columns[i].abs_diff(columns[j]) != i - j))
        };
        (n <= 8).then(|| (0..n).permutations(n).filter(is_safe).count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
