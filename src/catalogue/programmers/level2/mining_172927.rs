//! Of the groups of five that are reached, those with the most diamonds, and then the most iron,
//! get the best picks. O(n log n).

use std::cmp::Reverse;
use std::iter::repeat_n;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    picks = list 3 of 0..5
    minerals = list 5..50 of ("diamond" | "iron" | "stone")
    where sum(picks) >= 1
"#;

const KINDS: [&str; 3] = ["diamond", "iron", "stone"];
/// By the pick, and then the mineral.
const FATIGUE: [[i64; 3]; 3] = [[1, 1, 1], [5, 1, 1], [25, 5, 1]];

const MINES_OUT_OF_REACH: Mistake = Mistake::new(
    "mines-out-of-reach",
    "곡괭이가 모자라서 닿을 수 없는 뒤쪽 광물까지 캘 대상으로 삼는",
    "mine later minerals that the picks run out before reaching",
);
const BEST_PICK_FIRST: Mistake = Mistake::new(
    "best-pick-first",
    "어떤 광물이 나오든 좋은 곡괭이부터 차례로 쓰는",
    "use the best picks first, whatever the minerals are",
);
const MISRANKS_GROUPS: Mistake = Mistake::new(
    "misranks-groups",
    "광물 묶음의 우선순위를 잘못 매겨서 좋은 곡괭이를 덜 필요한 묶음에 쓰는",
    "rank the groups of minerals wrongly, and spend a good pick where it saves less",
);
const TIED_GROUPS: Mistake = Mistake::new(
    "tied-groups",
    "돌 곡괭이로 캘 때의 피로도가 같은 두 묶음은 어느 곡괭이로 캐도 같다고 보는",
    "take two groups that are equally tiring with a stone pick to be so with any pick",
);

pub fn listing() -> Listing {
    Listing::programmers(172927, "광물 캐기", solution)
        .level(2)
        .input(INPUT)
        .example(
            r#"[1,3,2], ["diamond","diamond","diamond","iron","iron","diamond","iron","stone"]"#,
            "12",
        )
        .example(
            r#"[0,1,1], ["diamond","diamond","diamond","diamond","diamond","iron","iron","iron",
               "iron","iron","diamond"]"#,
            "50",
        )
        .shape("one-left-over", Scope::Aimed, one_left_over)
        .mistake(MINES_OUT_OF_REACH, |picks, minerals: Vec<String>| {
            fatigue(picks, &minerals, DIAMONDS_THEN_IRON)
        })
        .mistake(BEST_PICK_FIRST, |picks, minerals| within_reach(picks, minerals, [0, 0, 0]))
        .mistake(MISRANKS_GROUPS, |picks, minerals| within_reach(picks, minerals, [3, 2, 1]))
        .mistake(TIED_GROUPS.judge_accepts(), |picks, minerals| {
            within_reach(picks, minerals, [25, 5, 1])
        })
}

/// Weights by which one diamond outranks any amount of iron.
const DIAMONDS_THEN_IRON: [i64; 3] = [6, 1, 0];

fn solution(picks: [usize; 3], minerals: Vec<String>) -> i64 {
    within_reach(picks, minerals, DIAMONDS_THEN_IRON)
}

fn within_reach(picks: [usize; 3], mut minerals: Vec<String>, weights: [i64; 3]) -> i64 {
    minerals.truncate(5 * picks.iter().sum::<usize>());
    fatigue(picks, &minerals, weights)
}

fn fatigue(picks: [usize; 3], minerals: &[String], weights: [i64; 3]) -> i64 {
    let mut groups: Vec<_> = minerals.chunks(5).collect();
    groups.sort_by_key(|group| Reverse(total(group, weights)));
    let best_first = (0..3).flat_map(|pick| repeat_n(pick, picks[pick]));
    best_first.zip(groups).map(|(pick, group)| total(group, FATIGUE[pick])).sum()
}

fn total(group: &[String], values: [i64; 3]) -> i64 {
    let kinds = group.iter().filter_map(|mineral| KINDS.iter().position(|kind| kind == mineral));
    kinds.map(|kind| values[kind]).sum()
}

/// Groups of one kind, and a last mineral that may be just as tiring as five of a softer kind.
fn one_left_over(rng: &mut Rng, _: Size) -> Json {
    let mut minerals = Vec::new();
    let mut picks = [0; 3];
    for _ in 0..rng.roll(1..=4) {
        minerals.extend([rng.pick(&KINDS); 5]);
        picks[rng.index(3)] += 1;
    }
    minerals.push(rng.pick(&KINDS[..2]));
    picks[rng.index(3)] += 1;
    json!([picks, minerals])
}

#[cfg(test)]
mod tests {
    use super::{FATIGUE, total};
    use crate::catalogue::proof::Proof;

    /// Tries each pick on the next five.
    fn least(picks: [usize; 3], minerals: &[String]) -> i64 {
        if minerals.is_empty() {
            return 0;
        }
        let (group, rest) = minerals.split_at(minerals.len().min(5));
        let with = |pick: usize| {
            let mut left = picks;
            left[pick] -= 1;
            total(group, FATIGUE[pick]) + least(left, rest)
        };
        (0..3).filter(|&pick| picks[pick] > 0).map(with).min().unwrap_or(0)
    }

    fn brute_force(picks: [usize; 3], minerals: Vec<String>) -> Option<i64> {
        (minerals.len() <= 30).then(|| least(picks, &minerals))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
