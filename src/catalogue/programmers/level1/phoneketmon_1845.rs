//! Take one of each kind, until the kinds or the half that may be taken run out. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    let half = 1..5000
    nums = list 2*half of 1..200000
";

const ONLY_ADJACENT_REPEATS: Mistake = Mistake::new(
    "only-adjacent-repeats",
    "같은 종류라도 서로 떨어져 있으면 다른 종류로 세는",
    "count a kind again when its members are not side by side",
);
const MORE_THAN_HALF: Mistake =
    Mistake::new("more-than-half", "N/2마리보다 많이 가져가는", "take more than half of them");
const LARGEST_KIND: Mistake = Mistake::new(
    "largest-kind",
    "종류 번호가 200,000인 폰켓몬을 처리하지 못하는",
    "fail on the kind numbered 200,000",
);
const ONE_KIND: Mistake = Mistake::new(
    "one-kind",
    "폰켓몬이 모두 같은 종류인 경우를 처리하지 못하는",
    "fail when all are of one kind",
);

pub fn listing() -> Listing {
    Listing::programmers(1845, "폰켓몬", solution)
        .level(1)
        .input(INPUT)
        .example("[3,1,2,3]", "2")
        .example("[3,3,3,2,2,4]", "3")
        .example("[3,3,3,2,2,2]", "2")
        .mistake(ONLY_ADJACENT_REPEATS, |nums: Vec<i64>| {
            nums.iter().dedup().count().min(nums.len() / 2)
        })
        .mistake(MORE_THAN_HALF, |nums: Vec<i64>| nums.iter().unique().count())
        .missed_case(LARGEST_KIND, |nums: Vec<i64>| nums.contains(&200_000))
        .missed_case(ONE_KIND, |nums: Vec<i64>| nums.iter().all_equal())
}

fn solution(mut nums: Vec<i64>) -> usize {
    let half = nums.len() / 2;
    nums.sort_unstable();
    nums.dedup();
    nums.len().min(half)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::catalogue::proof::Proof;

    /// Tries every half.
    fn brute_force(nums: Vec<i64>) -> Option<usize> {
        let n = nums.len();
        if n > 10 {
            return None;
        }
        let kinds = |set: u32| {
            (0..n).filter(|at| set >> at & 1 == 1).map(|at| nums[at]).collect::<HashSet<_>>().len()
        };
        (0..1u32 << n).filter(|set| set.count_ones() as usize == n / 2).map(kinds).max()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
