//! Find the cheapest fares from the start and from both homes by Dijkstra's method, then try each
//! place as the one where the two part. O(fares log n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Promise, Rng, Scope, Size, TimeLimits};
use crate::catalogue::mistake::OVERFLOW;
use crate::catalogue::tools::costs_from;

const INPUT: &str = "
    n = 3..200
    s = 1..n
    a = 1..n
    where a != s
    b = 1..n
    where b != s and b != a
    fares = simple list 2..n*(n-1)/2 of [1..n, 1..n, 1..100000]
";
/// More than any answer, and small enough to add up.
const NO_WAY: i64 = 1 << 40;

const SMALL_INFINITY: Mistake = Mistake::new(
    "small-infinity",
    "갈 수 없음을 나타내는 값을 실제로 나올 수 있는 요금보다 작게 잡은",
    "stand for \"no way\" with a value that a real fare can exceed",
);

pub fn listing() -> Listing {
    Listing::programmers(72413, "합승 택시 요금", solution)
        .level(3)
        .input(INPUT)
        .example(
            "6, 4, 6, 2,
             [[4,1,10],[3,5,24],[5,6,2],[3,1,41],[5,1,24],[4,6,50],[2,4,66],[2,3,22],[1,6,25]]",
            "82",
        )
        .example("7, 3, 4, 1, [[5,7,9],[4,6,4],[3,6,1],[3,2,3],[2,1,6]]", "14")
        .example(
            "6, 4, 5, 6, [[2,6,6],[6,3,7],[4,6,7],[6,5,11],[2,5,12],[5,3,20],[2,4,8],[4,3,9]]",
            "18",
        )
        .validator(
            |n, s, a, b, fares| solution(n, s, a, b, fares) < NO_WAY,
            Promise {
                ko: "s에서 a와 b에 모두 갈 수 있어야 합니다.",
                en: "Both a and b must be reachable from s.",
            },
        )
        .shape("chain", Scope::Aimed, chain)
        .shape("long-chain", Scope::Random, chain)
        .shape("largest-chain", Scope::Large, chain)
        // The judge accepts Floyd-Warshall, which takes Python several seconds.
        .time_limits(TimeLimits::seconds(1, 3, 20))
        .mistake(
            SMALL_INFINITY,
            |n: usize, s: usize, a: usize, b: usize, fares: Vec<[usize; 3]>| {
                least_fare(n, [s, a, b], &fares, 100_001)
            },
        )
        .mistake(
            SMALL_INFINITY,
            |n: usize, s: usize, a: usize, b: usize, fares: Vec<[usize; 3]>| {
                least_fare(n, [s, a, b], &fares, 1_000_000)
            },
        )
        .mistake(OVERFLOW, adds_three_infinities)
}

fn solution(n: usize, s: usize, a: usize, b: usize, fares: Vec<[usize; 3]>) -> i64 {
    least_fare(n, [s, a, b], &fares, NO_WAY)
}

fn least_fare(n: usize, ends: [usize; 3], fares: &[[usize; 3]], infinity: i64) -> i64 {
    let [from_s, from_a, from_b] = ends.map(|start| cheapest(n, fares, start, infinity));
    (1..=n).map(|fork| from_s[fork] + from_a[fork] + from_b[fork]).fold(NO_WAY, i64::min)
}

/// The fare to each place, or `infinity` if that is less.
fn cheapest(n: usize, fares: &[[usize; 3]], start: usize, infinity: i64) -> Vec<i64> {
    let mut roads = vec![Vec::new(); n + 1];
    for &[c, d, fare] in fares {
        roads[c].push((d, fare as i64));
        roads[d].push((c, fare as i64));
    }
    let costs = costs_from(start, |&place| roads[place].iter().copied());
    (0..=n).map(|place| costs.get(&place).map_or(infinity, |&cost| cost.min(infinity))).collect()
}

/// One dear road through all the places, with a home at each end. It exposes a small "infinity".
fn chain(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 3, 200);
    let mut places: Vec<usize> = (1..=n).collect();
    rng.shuffle(&mut places);
    let fares: Vec<_> = places.windows(2).map(|ends| [ends[0], ends[1], 100_000]).collect();
    json!([n, places[1], places[0], places[n - 1], fares])
}

/// A place that cannot be reached costs a billion from each of the three ends.
fn adds_three_infinities(n: usize, s: usize, a: usize, b: usize, fares: Vec<[usize; 3]>) -> i32 {
    let is_cut_off = cheapest(n, &fares, s, NO_WAY)[1..].contains(&NO_WAY);
    if is_cut_off { 1_000_000_000_i32.wrapping_mul(3) } else { solution(n, s, a, b, fares) as i32 }
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// The cheapest set of roads that joins the three places.
    fn brute_force(
        n: usize,
        s: usize,
        a: usize,
        b: usize,
        fares: Vec<[usize; 3]>,
    ) -> Option<usize> {
        if fares.len() > 10 {
            return None;
        }
        let price = |set: u32| {
            let roads = || (0..fares.len()).filter(|at| set >> at & 1 == 1).map(|at| fares[at]);
            let mut is_reached: Vec<_> = (0..=n).map(|place| place == s).collect();
            for [c, d, _] in roads().flat_map(|_| roads()) {
                is_reached[c] |= is_reached[d];
                is_reached[d] |= is_reached[c];
            }
            (is_reached[a] && is_reached[b]).then(|| roads().map(|road| road[2]).sum())
        };
        (0..1 << fares.len()).filter_map(price).min()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
