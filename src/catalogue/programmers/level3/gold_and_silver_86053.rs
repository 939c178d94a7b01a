//! A time is enough if the gold alone, the silver alone and both together can be brought in it.
//! Search for the least by halves. O(n log time).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::tools::least_enough;

const INPUT: &str = "
    a = 0..10^9
    b = 0..10^9
    g = list 1..100000 of 0..10^9
    s = list len(g) of 0..10^9
    w = list len(g) of 1..100
    t = list len(g) of 1..100000
    where a <= sum(g)
    where b <= sum(s)
";
/// All the metal, by the slowest truck and one kilogram at a time.
const LONGEST: i64 = 2_000_000_000 * 200_000;

const NOTHING_NEEDED: Mistake = Mistake::new(
    "nothing-needed",
    "필요한 금과 은이 모두 0인 경우를 처리하지 못하는",
    "fail when no gold and no silver are needed",
);
const BOUND_TOO_LOW: Mistake = Mistake::new(
    "bound-too-low",
    "걸릴 수 있는 가장 긴 시간을 너무 작게 잡는",
    "set the longest possible time too low",
);

type List = Vec<i64>;

pub fn listing() -> Listing {
    Listing::programmers(86053, "금과 은 운반하기", solution)
        .level(3)
        .input(INPUT)
        .example("10, 10, [100], [100], [7], [10]", "50")
        .example("90, 500, [70,70,0], [0,0,500], [100,100,2], [4,8,1]", "499")
        .shape("scarce", Scope::Aimed, scarce)
        .shape("random-scarce", Scope::Random, scarce)
        .shape("one-slow-truck", Scope::Aimed, one_slow_truck)
        .missed_case(
            NOTHING_NEEDED.judge_accepts(),
            |a: i64, b: i64, _: List, _: List, _: List, _: List| a + b == 0,
        )
        .missed_case(BOUND_TOO_LOW, |a, b, g, s, w, t| solution(a, b, g, s, w, t) > LONGEST / 2)
        .missed_case(BOUND_TOO_LOW, |a, b, g, s, w, t| solution(a, b, g, s, w, t) > LONGEST / 4)
}

fn solution(a: i64, b: i64, g: List, s: List, w: List, t: List) -> i64 {
    least_enough(0, LONGEST, |time| {
        let (mut gold, mut silver, mut both) = (0, 0, 0);
        for i in 0..g.len() {
            // The last trip needs no way back.
            let load = (time + t[i]) / (2 * t[i]) * w[i];
            gold += load.min(g[i]);
            silver += load.min(s[i]);
            both += load.min(g[i] + s[i]);
        }
        gold >= a && silver >= b && both >= a + b
    })
}

/// Any share of what the cities have may be needed.
fn scarce(rng: &mut Rng, size: Size) -> Json {
    let (count, most) = (size.count(rng, 1, 100) as u32, rng.pick(&[1, 5, 20, 10_000]));
    let (g, s) = (rng.rolls(count, 0..=most), rng.rolls(count, 0..=most));
    let (a, b) = (rng.roll(0..=g.iter().sum()), rng.roll(0..=s.iter().sum()));
    json!([a, b, g, s, rng.rolls(count, 1..=most.min(100)), rng.rolls(count, 1..=most)])
}

fn one_slow_truck(rng: &mut Rng, _: Size) -> Json {
    let all = 1_000_000_000;
    let (a, b) = (all - rng.magnitude(all), all - rng.magnitude(all));
    json!([a, b, [all], [all], [rng.roll(1..=3)], [100_001 - rng.magnitude(100_000)]])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::List;
    use crate::catalogue::proof::Proof;

    /// Hour by hour, tries every split of each truck's load.
    fn brute_force(a: i64, b: i64, g: List, s: List, w: List, t: List) -> Option<i64> {
        if a + b > 12 || g.len() > 5 {
            return None;
        }
        (0..40).find(|&time| {
            let mut brought = BTreeSet::from([(0, 0)]);
            for i in 0..g.len() {
                let load = (t[i]..=time).step_by(2 * t[i] as usize).count() as i64 * w[i];
                for (gold, silver) in brought.clone() {
                    for more in 0..=load.min(g[i]).min(a - gold) {
                        brought.insert((gold + more, b.min(silver + s[i].min(load - more))));
                    }
                }
            }
            brought.contains(&(a, b))
        })
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
