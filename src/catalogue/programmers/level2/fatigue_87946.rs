//! What is left depends only on the set of dungeons done, so find the sets within reach. O(n 2^n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    k = 1..5000
    dungeons = list 1..8 of [needed = 1..1000, 1..needed]
";

const ONE_FIXED_ORDER: Mistake = Mistake::new(
    "one-fixed-order",
    "던전을 한 가지 기준으로 정렬한 순서로만 탐험해 보는",
    "try only one order of the dungeons, sorted by a fixed rule",
);
const NONE_OPEN: Mistake = Mistake::new(
    "none-open",
    "들어갈 수 있는 던전이 하나도 없는 경우를 처리하지 못하는",
    "fail when no dungeon can be entered",
);
const EXACTLY_ENOUGH: Mistake = Mistake::new(
    "exactly-enough",
    "남은 피로도가 최소 필요 피로도와 같으면 던전에 들어가지 않는",
    "stay out of a dungeon when what is left is exactly what it needs",
);
const STARTS_WITH_THE_FIRST: Mistake = Mistake::new(
    "starts-with-the-first",
    "항상 첫 번째 던전부터 탐험하는",
    "always start with the first dungeon listed",
);
const FIRST_UNCHECKED: Mistake = Mistake::new(
    "first-unchecked",
    "맨 처음 들어가는 던전의 최소 필요 피로도를 확인하지 않는",
    "enter its first dungeon without checking what that needs",
);
const IGNORES_NEEDED: Mistake = Mistake::new(
    "ignores-needed",
    "최소 필요 피로도가 아니라 소모 피로도만 보고 던전에 들어가는",
    "enter a dungeon by what it uses up, and not by what it needs",
);

pub fn listing() -> Listing {
    Listing::programmers(87946, "피로도", solution)
        .level(2)
        .input(INPUT)
        .example("80, [[80,20],[50,40],[30,10]]", "3")
        .shape("barely-enough", Scope::Aimed, barely_enough)
        .mistake(ONE_FIXED_ORDER, |k: i64, dungeons: Vec<[i64; 2]>| {
            in_order(k, dungeons, |[needed, spent]| [spent - needed, 0])
        })
        .mistake(ONE_FIXED_ORDER, |k: i64, dungeons: Vec<[i64; 2]>| {
            in_order(k, dungeons, |[needed, spent]| [spent - needed, spent])
        })
        .mistake(ONE_FIXED_ORDER, |k: i64, dungeons: Vec<[i64; 2]>| {
            in_order(k, dungeons, |[needed, spent]| [spent, -needed])
        })
        .mistake(ONE_FIXED_ORDER, |k: i64, dungeons: Vec<[i64; 2]>| {
            in_order(k, dungeons, |[needed, spent]| [-needed, spent])
        })
        .missed_case(NONE_OPEN, |k: i64, dungeons: Vec<[i64; 2]>| solution(k, dungeons) == 0)
        .mistake(EXACTLY_ENOUGH, |k: i64, dungeons: Vec<[i64; 2]>| solution(k - 1, dungeons))
        .mistake(STARTS_WITH_THE_FIRST, |k: i64, dungeons: Vec<[i64; 2]>| {
            starting_with(0, k, dungeons)
        })
        .mistake(STARTS_WITH_THE_FIRST, |k: i64, dungeons: Vec<[i64; 2]>| {
            if k >= dungeons[0][0] { starting_with(0, k, dungeons) } else { 0 }
        })
        .mistake(FIRST_UNCHECKED, |k: i64, dungeons: Vec<[i64; 2]>| {
            (0..dungeons.len()).map(|first| starting_with(first, k, dungeons.clone())).max()
        })
        .mistake(IGNORES_NEEDED, |k: i64, dungeons: Vec<[i64; 2]>| {
            solution(k, dungeons.iter().map(|&[_, spent]| [spent, spent]).collect())
        })
}

fn solution(k: i64, dungeons: Vec<[i64; 2]>) -> u32 {
    // For each set of dungeons, as bits: what is left after it, if some order gets through it.
    let mut left_after = vec![None; 1 << dungeons.len()];
    left_after[0] = Some(k);
    let mut most = 0;
    for done in 0..left_after.len() {
        let Some(left) = left_after[done] else { continue };
        most = most.max(done.count_ones());
        for (next, &[needed, spent]) in dungeons.iter().enumerate() {
            if done & 1 << next == 0 && left >= needed {
                left_after[done | 1 << next] = Some(left - spent);
            }
        }
    }
    most
}

/// Just what one order of some of the dungeons takes, or one less, so that the order matters.
fn barely_enough(rng: &mut Rng, size: Size) -> Json {
    let (count, most) = (size.count(rng, 2, 8), rng.pick(&[5, 20, 100, 1000]));
    let (mut dungeons, mut k) = (Vec::new(), 1);
    for at in 0..count {
        let needed = rng.between(1, most);
        let spent = rng.between(1, needed);
        if at == 0 || rng.chance(70) {
            k = needed.max(k + spent);
        }
        dungeons.push([needed, spent]);
    }
    rng.shuffle(&mut dungeons);
    json!([(k - rng.between(0, 1)).min(5000), dungeons])
}

fn in_order(mut k: i64, mut dungeons: Vec<[i64; 2]>, key: fn([i64; 2]) -> [i64; 2]) -> u32 {
    dungeons.sort_by_key(|&dungeon| key(dungeon));
    let mut done = 0;
    for [needed, spent] in dungeons {
        if k >= needed {
            (k, done) = (k - spent, done + 1);
        }
    }
    done
}

fn starting_with(first: usize, k: i64, mut dungeons: Vec<[i64; 2]>) -> u32 {
    let [_, spent] = dungeons.remove(first);
    1 + solution(k - spent, dungeons)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    fn brute_force(k: i64, dungeons: Vec<[i64; 2]>) -> Option<u32> {
        let after = |first: usize| {
            let rest = [&dungeons[..first], &dungeons[first + 1..]].concat();
            Some(1 + brute_force(k - dungeons[first][1], rest)?)
        };
        let open = (0..dungeons.len()).filter(|&first| dungeons[first][0] <= k);
        open.filter_map(after).max().or(Some(0))
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
