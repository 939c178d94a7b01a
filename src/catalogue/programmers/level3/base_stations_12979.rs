//! Each stretch that no station reaches takes its length over 2w + 1, rounded up. O(stations).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{EFFICIENCY_TEST, Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    n = 1..200000000
    stations = sorted list 1..10000 of 1..n
    w = 1..10000
";
// The page does not say whether two stations may share a building.
const GENERATED: &str = "
    n = 1..200000000
    stations = distinct sorted list 1..min(n, 10000) of 1..n
    w = 1..10000
";

const MISSES_THE_LAST_BUILDING: Mistake = Mistake::new(
    "misses-the-last-building",
    "마지막 아파트에 전파가 닿는지 확인하지 않는",
    "overlook the last building",
);
const ONE_STATION_TOO_MANY: Mistake = Mistake::new(
    "one-station-too-many",
    "기지국의 범위로 딱 나누어떨어지는 빈 구간에 기지국을 하나 더 세우는",
    "add a station too many to a stretch that stations cover exactly",
);
const OVERLAP_IS_A_GAP: Mistake = Mistake::new(
    "overlap-is-a-gap",
    "전파가 겹치거나 끝을 넘어가는 곳도 빈 구간으로 세는",
    "count as a gap a place where reaches overlap, or pass an end",
);
const REACH_WRAPS_ROUND: Mistake = Mistake::new(
    "reach-wraps-round",
    "첫 아파트의 왼쪽으로 넘어간 전파가 반대쪽 끝의 아파트에 닿는다고 보는",
    "let a reach that passes the first building cover buildings at the far end",
);
const MISSES_LONE_BUILDINGS: Mistake = Mistake::new(
    "misses-lone-buildings",
    "아파트 한 채뿐인 빈 구간을 놓치는",
    "overlook a stretch of just one building that no station reaches",
);
const ROUNDS_DOWN: Mistake = Mistake::new(
    "rounds-down",
    "빈 구간에서 기지국의 범위보다 짧게 남는 부분에는 기지국을 세우지 않는",
    "build nothing for what is left of a stretch, if it is less than a station's range",
);

pub fn listing() -> Listing {
    Listing::programmers(12979, "기지국 설치", solution)
        .level(3)
        .input(INPUT)
        .generated(GENERATED)
        .example("11, [4,11], 1", "3")
        .example("16, [9], 2", "3")
        .shape("gaps", Scope::Aimed, gaps)
        .shape("many-gaps", Scope::Random, gaps)
        .time_limits(EFFICIENCY_TEST)
        .mistake(MISSES_THE_LAST_BUILDING, misses_a_lone_last_building)
        .mistake(ONE_STATION_TOO_MANY, |n, stations, w| {
            added(n, stations, w, |gap, width| if gap > 0 { gap / width + 1 } else { 0 })
        })
        .mistake(OVERLAP_IS_A_GAP, |n, stations, w| {
            added(n, stations, w, |gap, width| gap / width + i64::from(gap % width != 0))
        })
        .mistake(MISSES_THE_LAST_BUILDING, |n: i64, stations, w| solution(n - 1, stations, w))
        .mistake(REACH_WRAPS_ROUND, |n: i64, stations: Vec<i64>, w: i64| {
            let past_the_start = (w + 1 - stations[0]).max(0);
            solution(n - past_the_start, stations, w)
        })
        .mistake(MISSES_LONE_BUILDINGS, |n, stations, w| {
            added(n, stations, w, |gap, width| if gap > 1 { (gap + width - 1) / width } else { 0 })
        })
        .mistake(ROUNDS_DOWN, |n, stations, w| {
            added(n, stations, w, |gap, width| gap.max(0) / width)
        })
}

fn solution(n: i64, stations: Vec<i64>, w: i64) -> i64 {
    added(n, stations, w, |gap, width| (gap.max(0) + width - 1) / width)
}

fn added(n: i64, stations: Vec<i64>, w: i64, needed: fn(i64, i64) -> i64) -> i64 {
    let width = 2 * w + 1;
    let (mut first_unreached, mut added) = (1, 0);
    for station in stations {
        added += needed(station - w - first_unreached, width);
        first_unreached = station + w + 1;
    }
    added + needed(n + 1 - first_unreached, width)
}

/// Stations from side by side to a few reaches apart. By chance they nearly always reach everyone.
fn gaps(rng: &mut Rng, size: Size) -> Json {
    let w = rng.magnitude(6);
    let (mut stations, mut building) = (Vec::new(), 0);
    for _ in 0..size.count(rng, 1, 10000) {
        building += rng.roll(1..=8 * w);
        stations.push(building);
    }
    json!([building + rng.roll(0..=6 * w), stations, w])
}

fn misses_a_lone_last_building(n: i64, stations: Vec<i64>, w: i64) -> i64 {
    let is_lone = stations.last() == Some(&(n - w - 1));
    solution(n, stations, w) - i64::from(is_lone)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Builds as far to the right as will serve each building that is out of reach.
    fn brute_force(n: usize, mut stations: Vec<usize>, w: usize) -> Option<usize> {
        if n > 1000 {
            return None;
        }
        let before = stations.len();
        for building in 1..=n {
            if stations.iter().all(|station| station.abs_diff(building) > w) {
                stations.push(n.min(building + w));
            }
        }
        Some(stations.len() - before)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
