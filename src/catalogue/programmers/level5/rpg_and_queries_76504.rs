//! Among z roads in a row, some earn a multiple of z, which staying earns as quickly. So roads earn
//! less than z², and a table covers that. O(z² × (n + roads) + z × queries).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Promise, Rng, Size};

const INPUT: &str = "
    n = 2..3000
    z = 2..50
    roads = list 1..3000 of [u = 0..n-1, v = 0..n-1, 1..z-1, where u != v]
    queries = list 1..100000 of 0..10^18
";

/// More turns than any sum up to z² takes.
const NEVER: u16 = 10_000;

type Roads = Vec<[usize; 3]>;

pub fn listing() -> Listing {
    Listing::programmers(76504, "RPG와 쿼리", solution)
        .level(5)
        .input(INPUT)
        .example("5, 5, [[1,2,3],[0,3,2]], [0,1,2,3,4,5,6]", "[0,-1,1,2,3,1,4]")
        .validator(
            is_legal,
            Promise {
                ko: "u에서 v로 가는 도로는 최대 하나여야 합니다.",
                en: "At most one road may lead from one city to another.",
            },
        )
        .generator(make)
}

fn solution(n: usize, z: usize, roads: Roads, queries: Vec<usize>) -> Vec<i64> {
    let by_road = turns_by_road(n, z, &roads);
    let answer = |&wanted: &usize| {
        let earned = (wanted % z..=wanted.min(z * z)).step_by(z);
        let turns = earned
            .filter(|&money| by_road[money] < NEVER)
            .map(|money| by_road[money] as usize + (wanted - money) / z);
        turns.min().map_or(-1, |turns| turns as i64)
    };
    queries.iter().map(answer).collect()
}

/// The fewest turns for each sum up to z², with no staying.
fn turns_by_road(n: usize, z: usize, roads: &[[usize; 3]]) -> Vec<u16> {
    let (mut fewest, mut ending_at) = (vec![0], vec![vec![1; n]]);
    ending_at[0][0] = 0;
    for money in 1..=z * z {
        let (mut turns, mut least) = (vec![NEVER; n], NEVER);
        for &[from, to, pay] in roads.iter().filter(|road| road[2] <= money) {
            // To start anywhere else, teleport.
            let before = ending_at[money - pay][from].min(fewest[money - pay] + 1);
            turns[to] = turns[to].min(before + 1);
            least = least.min(turns[to]);
        }
        fewest.push(least);
        ending_at.push(turns);
    }
    fewest
}

fn is_legal(_n: usize, _z: usize, roads: Roads, _queries: Vec<usize>) -> bool {
    roads.iter().map(|road| &road[..2]).all_unique()
}

/// Few different weights, so that some sums take many roads, or cannot be had.
fn make(rng: &mut Rng, size: Size) -> Json {
    let (n, z) = (size.count(rng, 2, 3000), size.count(rng, 2, 50));
    let kinds = rng.magnitude(z as u32);
    let weights = rng.rolls(kinds, 1..=z as u32 - 1);
    let mut roads = Vec::new();
    for _ in 0..size.count(rng, 1, 3000) {
        let from = rng.index(n);
        roads.push((from, (from + 1 + rng.index(n - 1)) % n, rng.pick(&weights)));
    }
    let roads = roads.into_iter().unique_by(|road| (road.0, road.1)).collect_vec();
    let most = rng.pick(&[3 * z, z * z, z * z, 10_usize.pow(12), 10_usize.pow(18)]) as i64;
    let queries = (0..size.count(rng, 1, 100_000)).map(|_| rng.between(0, most)).collect_vec();
    json!([n, z, roads, queries])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;
    use crate::catalogue::tools::steps_from;

    /// Searches over the city and the money, a turn at a time.
    fn brute_force(
        n: usize,
        z: usize,
        roads: super::Roads,
        queries: Vec<usize>,
    ) -> Option<Vec<i64>> {
        let most = *queries.iter().max().filter(|&&most| most <= 300 && n <= 12)?;
        let steps = steps_from((0, 0), |&(city, money)| {
            let mut next: Vec<_> = (0..n).map(|other| (other, money)).collect();
            next.push((city, money + z));
            next.extend(
                roads.iter().filter(|road| road[0] == city).map(|road| (road[1], money + road[2])),
            );
            next.into_iter().filter(|&(_, money)| money <= most)
        });
        let fewest = |&money: &usize| (0..n).filter_map(|city| steps.get(&(city, money))).min();
        Some(queries.iter().map(|money| *fewest(money).unwrap_or(&-1)).collect())
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
