//! The best way to each score is one dart more than the best way to a lower one. O(target).

use std::sync::LazyLock;

use crate::catalogue::listing::{Listing, Mistake};

const MOST: usize = 100_000;

const HIGHEST_FIRST: Mistake = Mistake::new(
    "highest-first",
    "매번 남은 점수 안에서 가장 높은 점수를 맞히는",
    "always throw for the highest score that fits",
);

/// For each target, the darts and the singles or bulls among them.
static BEST: LazyLock<Vec<[i64; 2]>> = LazyLock::new(|| {
    let (scores, mut best) = (scores(), vec![[0, 0]]);
    for target in 1..=MOST {
        let fitting = scores.iter().filter(|&&score| score <= target);
        let ways = fitting.map(|&score| with_dart(best[target - score], score));
        best.push(ways.min_by_key(|&[darts, singles]| (darts, -singles)).expect("1 fits"));
    }
    best
});

pub fn listing() -> Listing {
    Listing::programmers(131129, "카운트 다운", |target: usize| BEST[target])
        .level(3)
        .input("target = 1..100000")
        .example("21", "[1,0]")
        .example("58", "[2,2]")
        .mistake(HIGHEST_FIRST, throws_the_highest)
}

/// What one dart can score.
fn scores() -> Vec<usize> {
    (1..=20).flat_map(|sector| [sector, 2 * sector, 3 * sector]).chain([50]).collect()
}

/// A score of up to 20 is best thrown as a single.
fn with_dart([darts, singles]: [i64; 2], score: usize) -> [i64; 2] {
    [darts + 1, singles + i64::from(score <= 20 || score == 50)]
}

fn throws_the_highest(target: usize) -> [i64; 2] {
    let (mut way, mut left) = ([target as i64 / 60, 0], target % 60);
    while let Some(score) = scores().into_iter().filter(|&score| score <= left).max() {
        way = with_dart(way, score);
        left -= score;
    }
    way
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use crate::catalogue::proof::Proof;

    /// After each dart, the most singles with which each sum can be had.
    fn brute_force(target: i64) -> Option<[i64; 2]> {
        let sectors = (1..=20).flat_map(|sector| [(sector, 1), (2 * sector, 0), (3 * sector, 0)]);
        let throws: Vec<_> = sectors.chain([(50, 1)]).collect();
        let mut sums = BTreeMap::from([(0, 0)]);
        for darts in (1..=6).take_while(|_| target <= 300) {
            for (sum, singles) in std::mem::take(&mut sums) {
                for (score, single) in &throws {
                    let most = sums.entry(sum + score).or_insert(0);
                    *most = (singles + single).max(*most);
                }
            }
            if let Some(&singles) = sums.get(&target) {
                return Some([darts, singles]);
            }
        }
        None
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
