//! Sorted, each height is best placed beside the one half the list away. With an odd count those
//! pairs form a ring, which is cut at its smallest gap. O(n log n).

use crate::catalogue::listing::{Listing, Mistake};

const MEDIAN_AT_AN_END: Mistake = Mistake::new(
    "median-at-an-end",
    "지점이 홀수 개일 때 중간 높이를 경기장의 양 끝에만 놓아 보는",
    "try the median of an odd number of heights only at an end of the track",
);

pub fn listing() -> Listing {
    Listing::programmers(214292, "재밌는 레이싱 경기장 설계하기", solution)
        .level(5)
        .input("heights = list 2..200000 of 1..10^9")
        .example("[1,8,5]", "4")
        .example("[11,6,4,11]", "5")
        .example("[9,9,9,9,30]", "0")
        .mistake(MEDIAN_AT_AN_END, cuts_only_at_the_median)
}

fn solution(heights: Vec<i64>) -> i64 {
    let cut = heights.len() % 2;
    let mut gaps = gaps(heights);
    gaps.sort_unstable();
    gaps[cut]
}

fn gaps(mut heights: Vec<i64>) -> Vec<i64> {
    heights.sort_unstable();
    heights.iter().zip(&heights[heights.len() / 2..]).map(|(low, high)| high - low).collect()
}

fn cuts_only_at_the_median(heights: Vec<i64>) -> Option<i64> {
    let pairs = heights.len() / 2;
    gaps(heights).windows(pairs).filter_map(|kept| kept.iter().min().copied()).max()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    fn brute_force(heights: Vec<i64>) -> Option<i64> {
        let least_gap =
            |order: Vec<&i64>| order.windows(2).map(|pair| (pair[0] - pair[1]).abs()).min();
        (heights.len() <= 7)
            .then(|| heights.iter().permutations(heights.len()).filter_map(least_gap).max())?
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
