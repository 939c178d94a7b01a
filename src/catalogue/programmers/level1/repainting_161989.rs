//! Start each stroke at the leftmost section that is still bare. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    n = 1..100000
    m = 1..n
    section = distinct sorted list 1..n of 1..n
";

const PAINTS_THE_GAPS: Mistake = Mistake::new(
    "paints-the-gaps",
    "칠할 필요가 없는 구간까지 포함해, 첫 구역부터 마지막 구역까지 전부 칠하는",
    "paint everything from the first section to the last, even stretches that need no paint",
);
const STROKES_ADJOIN: Mistake = Mistake::new(
    "strokes-adjoin",
    "다음 구역이 멀리 떨어져 있어도 직전에 칠한 곳 바로 옆에 이어서 칠하는",
    "put each stroke right after the last one, even if the next section is far away",
);
const ROLLER_TOO_LONG: Mistake = Mistake::new(
    "roller-too-long",
    "롤러가 한 번에 m + 1개의 구역을 칠한다고 보는",
    "take one stroke to cover m + 1 sections",
);

pub fn listing() -> Listing {
    Listing::programmers(161989, "덧칠하기", solution)
        .level(1)
        .input(INPUT)
        .example("8, 4, [2,3,6]", "2")
        .example("5, 4, [1,3]", "1")
        .example("4, 1, [1,2,3,4]", "4")
        .shape("short-roller", Scope::Random, short_roller)
        .shape("largest-short-roller", Scope::Large, short_roller)
        .mistake(PAINTS_THE_GAPS, paints_the_gaps)
        .mistake(STROKES_ADJOIN, strokes_adjoin)
        .mistake(ROLLER_TOO_LONG, |n: i64, m: i64, section: Vec<i64>| solution(n, m + 1, section))
}

fn solution(_n: i64, m: i64, section: Vec<i64>) -> i64 {
    let (mut first_bare, mut strokes) = (1, 0);
    for place in section {
        if place >= first_bare {
            first_bare = place + m;
            strokes += 1;
        }
    }
    strokes
}

fn paints_the_gaps(_n: i64, m: i64, section: Vec<i64>) -> i64 {
    (section[section.len() - 1] - section[0]) / m + 1
}

fn strokes_adjoin(_n: i64, m: i64, section: Vec<i64>) -> i64 {
    let (mut first_bare, mut strokes) = (section[0], 0);
    for place in section {
        if place >= first_bare {
            first_bare += m;
            strokes += 1;
        }
    }
    strokes
}

fn short_roller(rng: &mut Rng, size: Size) -> Json {
    let (n, percent) = (size.count(rng, 6, 100_000), rng.roll(15..=70));
    let section: Vec<_> = (1..=n).filter(|&place| rng.chance(percent) || place == n).collect();
    json!([n, rng.roll(1..=5), section])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Tries the roller at every place, with the painted sections as bits.
    fn brute_force(n: i64, m: i64, section: Vec<i64>) -> Option<i64> {
        if n > 10 {
            return None;
        }
        let bare: i64 = section.iter().map(|place| 1 << (place - 1)).sum();
        let roller = (1 << m) - 1;
        let steps = steps_from(bare, |&bare| (0..=n - m).map(move |at| bare & !(roller << at)));
        Some(steps[&0])
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
