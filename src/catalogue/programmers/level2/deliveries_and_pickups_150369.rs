//! The road before a house is driven both ways once for each truckload at it or beyond. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = "
    cap = 1..50
    n = 1..100000
    deliveries = list n of 0..50
    pickups = list n of 0..50
";

const VISITS_EMPTY_END: Mistake = Mistake::new(
    "visits-empty-end",
    "배달할 것도 수거할 것도 없는 마지막 집까지 다녀오는",
    "drive to the last house even when it has nothing to deliver or pick up",
);

pub fn listing() -> Listing {
    Listing::programmers(150369, "택배 배달과 수거하기", solution)
        .level(2)
        .input(INPUT)
        .example("4, 5, [1,0,3,1,2], [0,3,0,4,0]", "16")
        .example("2, 7, [1,0,2,0,1,0,2], [0,2,0,1,0,2,0]", "30")
        .shape("many-zeros", Scope::Aimed, many_zeros)
        .mistake(VISITS_EMPTY_END, |cap, _: i64, out, back| distance(cap, out, back, 1))
}

fn solution(cap: u64, _n: usize, deliveries: Vec<u64>, pickups: Vec<u64>) -> u64 {
    distance(cap, deliveries, pickups, 0)
}

fn distance(cap: u64, deliveries: Vec<u64>, pickups: Vec<u64>, least_trips: u64) -> u64 {
    let (mut to_deliver, mut to_pick_up, mut distance) = (0, 0, 0);
    for (delivery, pickup) in deliveries.into_iter().zip(pickups).rev() {
        to_deliver += delivery;
        to_pick_up += pickup;
        distance += 2 * to_deliver.max(to_pick_up).div_ceil(cap).max(least_trips);
    }
    distance
}

fn many_zeros(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 1, 100_000);
    let mut boxes = || (0..n).map(|_| rng.pick(&[0, 0, 0, 1, 2, 4, 7])).collect::<Vec<_>>();
    let (deliveries, pickups) = (boxes(), boxes());
    json!([rng.roll(1..=6), n, deliveries, pickups])
}

#[cfg(test)]
mod tests {
    use crate::catalogue::proof::Proof;

    /// Drives trip by trip, with the farthest boxes that are left.
    fn brute_force(cap: usize, _: usize, out: Vec<usize>, back: Vec<usize>) -> Option<usize> {
        let houses = |counts: Vec<usize>| -> Vec<usize> {
            counts.into_iter().zip(1..).flat_map(|(count, house)| vec![house; count]).collect()
        };
        let (mut out, mut back, mut distance) = (houses(out), houses(back), 0);
        while let Some(farthest) = out.last().max(back.last()) {
            distance += 2 * farthest;
            out.truncate(out.len().saturating_sub(cap));
            back.truncate(back.len().saturating_sub(cap));
        }
        Some(distance)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
