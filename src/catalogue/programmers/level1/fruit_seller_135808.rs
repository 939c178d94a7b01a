//! Fill the boxes from the best apple down. O(n log n).

use itertools::Itertools;

use crate::catalogue::listing::{Listing, Mistake};

const INPUT: &str = "
    k = 3..9
    m = 3..10
    score = list 7..1000000 of 1..k
";

const WORST_FIRST: Mistake = Mistake::new(
    "worst-first",
    "점수가 낮은 사과부터 담아서 좋은 사과를 버리는",
    "pack the worst apples first, and so throw away the best",
);
const LAST_BOX_LOST: Mistake = Mistake::new(
    "last-box-lost",
    "사과가 딱 맞게 나누어질 때 마지막 상자를 팔지 않는",
    "leave the last box unsold when the apples fill the boxes exactly",
);
const SELLS_LEFTOVERS: Mistake = Mistake::new(
    "sells-leftovers",
    "m개를 채우지 못한 상자도 파는",
    "sell a box that has fewer than m apples",
);

pub fn listing() -> Listing {
    Listing::programmers(135808, "과일 장수", solution)
        .level(1)
        .input(INPUT)
        .example("3, 4, [1,2,3,1,2,3,1]", "8")
        .example("4, 3, [4,1,2,2,4,4,4,4,1,2,4,2]", "33")
        .mistake(WORST_FIRST, packs_the_worst_first)
        .mistake(LAST_BOX_LOST, loses_the_last_box)
        .mistake(SELLS_LEFTOVERS, sells_leftovers)
}

fn solution(_k: usize, m: usize, mut score: Vec<usize>) -> usize {
    score.sort_unstable();
    score.rchunks_exact(m).map(|apples| apples[0] * m).sum()
}

fn packs_the_worst_first(_k: usize, m: usize, mut score: Vec<usize>) -> usize {
    score.sort_unstable();
    score.chunks_exact(m).map(|apples| apples[0] * m).sum()
}

fn loses_the_last_box(k: usize, m: usize, score: Vec<usize>) -> usize {
    solution(k, m, score.into_iter().sorted().skip(1).collect())
}

fn sells_leftovers(_k: usize, m: usize, mut score: Vec<usize>) -> usize {
    score.sort_unstable();
    score.rchunks(m).map(|apples| apples[0] * m).sum()
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Each box that can be filled with apples of at least some score earns m for that score.
    fn brute_force(k: usize, m: usize, score: Vec<usize>) -> Option<usize> {
        let boxes = |least| score.iter().filter(|&&apple| apple >= least).count() / m;
        Some((1..=k).map(boxes).sum::<usize>() * m)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
