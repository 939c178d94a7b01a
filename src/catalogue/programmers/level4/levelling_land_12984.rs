//! Raising the level pays until a share Q / (P + Q) of the cells lies below it. O(N² log N).

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake};

const INPUT: &str = "
    let N = 1..300
    land = list N of list N of 0..10^9
    P = 1..100
    Q = 1..100
";

const IGNORES_PRICES: Mistake = Mistake::new(
    "ignores-prices",
    "추가 비용과 제거 비용을 따지지 않고 중앙값에 높이를 맞추는",
    "level at the median height, whatever adding and removing cost",
);
const ALREADY_LEVEL: Mistake = Mistake::new(
    "already-level",
    "모든 칸의 높이가 처음부터 같은 경우를 처리하지 못하는",
    "fail when the land is level from the start",
);

pub fn listing() -> Listing {
    Listing::programmers(12984, "지형 편집", solution)
        .level(4)
        .input(INPUT)
        .example("[[1,2],[2,3]], 3, 2", "5")
        .example("[[4,4,3],[3,2,2],[2,1,0]], 5, 3", "33")
        .time_limits(EFFICIENCY_TEST)
        .mistake(IGNORES_PRICES, levels_at_the_median)
        .missed_case(ALREADY_LEVEL, |land: Land, _: i64, _: i64| {
            land.concat().iter().all(|&height| height == land[0][0])
        })
}

type Land = Vec<Vec<i64>>;

fn solution(land: Land, p: i64, q: i64) -> i64 {
    let mut heights = land.concat();
    heights.sort_unstable();
    let level = heights[heights.len() * q as usize / (p + q) as usize];
    cost(&heights, level, p, q)
}

fn cost(heights: &[i64], level: i64, p: i64, q: i64) -> i64 {
    heights
        .iter()
        .map(|&height| if height < level { (level - height) * p } else { (height - level) * q })
        .sum()
}

fn levels_at_the_median(land: Land, p: i64, q: i64) -> i64 {
    let mut heights = land.concat();
    heights.sort_unstable();
    cost(&heights, heights[heights.len() / 2], p, q)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(land: super::Land, p: i64, q: i64) -> Option<i64> {
        let heights = land.concat();
        let top = *heights.iter().max().filter(|&&top| top <= 100)?;
        (0..=top).map(|level| super::cost(&heights, level, p, q)).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
