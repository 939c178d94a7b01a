//! A balloon can be the last unless there is a smaller one on each side of it. O(n).

use crate::catalogue::listing::{Listing, Mistake};

const ONE_BALLOON: Mistake = Mistake::new(
    "one-balloon",
    "풍선이 하나뿐인 경우를 처리하지 못하는",
    "fail when there is only one balloon",
);

pub fn listing() -> Listing {
    Listing::programmers(68646, "풍선 터트리기", solution)
        .level(3)
        .input("a = distinct list 1..1000000 of -10^9..10^9")
        .example("[9,-1,-5]", "3")
        .example("[-16,27,65,-2,58,-92,-71,-68,-61,-33]", "6")
        .missed_case(ONE_BALLOON.judge_accepts(), |a: Vec<i64>| a.len() == 1)
}

fn solution(a: Vec<i64>) -> usize {
    // The smallest of all is counted from both ends.
    new_lows(a.iter()) + new_lows(a.iter().rev()) - 1
}

fn new_lows<'a>(balloons: impl Iterator<Item = &'a i64>) -> usize {
    let (mut lowest, mut count) = (i64::MAX, 0);
    for &balloon in balloons {
        if balloon < lowest {
            lowest = balloon;
            count += 1;
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Pops in every way. A state is the row, and how often the smaller of two was popped.
    fn brute_force(a: Vec<i64>) -> Option<usize> {
        if a.len() > 8 {
            return None;
        }
        let states = steps_from((a, 0), |(row, used)| {
            let pairs = (1..row.len()).flat_map(|i| [(i - 1, i), (i, i - 1)]);
            let popped = pairs.map(|(gone, kept)| {
                ([&row[..gone], &row[gone + 1..]].concat(), used + u8::from(row[gone] < row[kept]))
            });
            popped.filter(|&(_, used)| used <= 1).collect_vec()
        });
        Some(states.into_keys().map(|(row, _)| row).filter(|row| row.len() == 1).unique().count())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
