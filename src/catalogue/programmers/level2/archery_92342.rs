//! Try each set of rings to win, each by one arrow more than the rival; spare arrows go to the
//! zero ring. O(2¹⁰ · 11).

use std::cmp::Ordering;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Size};

const INPUT: &str = "
    n = 1..10
    info = list 11 of 0..n
    where sum(info) == n
";

const WRONG_TIE: Mistake = Mistake::new(
    "wrong-tie",
    "점수 차이가 같은 방법들 중에서 낮은 점수를 더 많이 맞힌 것을 고르지 못하는",
    "pick the wrong one of the ways with the same lead",
);

pub fn listing() -> Listing {
    Listing::programmers(92342, "양궁대회", solution)
        .level(2)
        .input(INPUT)
        .example("5, [2,1,1,1,0,0,0,0,0,0,0]", "[0,2,2,0,1,0,0,0,0,0,0]")
        .example("1, [1,0,0,0,0,0,0,0,0,0,0]", "[-1]")
        .example("9, [0,0,1,2,0,1,1,1,1,1,1]", "[1,1,2,0,1,2,2,0,0,0,0]")
        .example("10, [0,0,0,0,0,0,0,0,3,4,3]", "[1,1,1,1,1,1,1,1,0,0,2]")
        .generator(volley)
        .mistake(WRONG_TIE, |n, info: Vec<i64>| best(n, &info, |one, other| one.cmp(other)))
        .mistake(WRONG_TIE, |n, info: Vec<i64>| best(n, &info, |one, other| other.cmp(one)))
}

fn solution(n: i64, info: Vec<i64>) -> Vec<i64> {
    // Of equal leads, more arrows on the lowest rings is better.
    best(n, &info, |one, other| one.iter().rev().cmp(other.iter().rev()))
}

fn best(n: i64, info: &[i64], break_tie: fn(&[i64], &[i64]) -> Ordering) -> Vec<i64> {
    let (mut best_lead, mut best) = (0, vec![-1]);
    for won in 0..1 << 10 {
        let mut arrows: Vec<i64> =
            (0..10).map(|ring| if won >> ring & 1 == 1 { info[ring] + 1 } else { 0 }).collect();
        let spare = n - arrows.iter().sum::<i64>();
        if spare < 0 {
            continue;
        }
        arrows.push(spare);
        let lead = lead(&arrows, info);
        if lead > 0 && lead.cmp(&best_lead).then(break_tie(&arrows, &best)).is_gt() {
            (best_lead, best) = (lead, arrows);
        }
    }
    best
}

/// Our score less the rival's.
fn lead(ours: &[i64], theirs: &[i64]) -> i64 {
    let gain = |ring: usize| match 10 - ring as i64 {
        points if ours[ring] > theirs[ring] => points,
        points if theirs[ring] > 0 => -points,
        _ => 0,
    };
    (0..11).map(gain).sum()
}

/// A rival who keeps to the high rings makes for close games.
fn volley(rng: &mut Rng, size: Size) -> Json {
    let n = if size.is_largest() { size.count(rng, 1, 10) } else { 1 + rng.index(10) };
    let rings = rng.pick(&[n.div_ceil(2), n, 11, 11]);
    let mut info = [0; 11];
    for _ in 0..n {
        info[rng.index(rings)] += 1;
    }
    json!([n, info])
}

#[cfg(test)]
mod tests {
    use super::lead;
    use crate::catalogue::proof::Proof;

    /// Every way to shoot `n` arrows, with those that favour the last rings last.
    fn volleys(n: i64, rings: usize) -> Vec<Vec<i64>> {
        if rings == 1 {
            return vec![vec![n]];
        }
        let ending = |last| {
            volleys(n - last, rings - 1).into_iter().map(move |start| [start, vec![last]].concat())
        };
        (0..=n).flat_map(ending).collect()
    }

    fn brute_force(n: i64, info: Vec<i64>) -> Option<Vec<i64>> {
        let all = (n <= 6).then(|| volleys(n, 11))?;
        let best = all.into_iter().max_by_key(|arrows| lead(arrows, &info))?;
        Some(if lead(&best, &info) > 0 { best } else { vec![-1] })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
