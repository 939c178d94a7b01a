//! Queries with different x do not affect one another. Those with a value of a must cover all its
//! places, which inclusion and exclusion counts; any other only has to fit. Interleave the counts.
//! O(n⁴ + n³q + nq²).

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size};

const INPUT: &str = "
    q = 1..50
    a = list 1..50 of 1..100000
";
const MODULUS: i64 = 998_244_353;

pub fn listing() -> Listing {
    Listing::programmers(87394, "쿼리의 모음의 개수", solution)
        .level(5)
        .input(INPUT)
        .example("2, [1,2]", "4")
        .example("3, [3]", "19")
        .example("5, [1,4,4]", "157740")
        .example("50, [1,6,5,2,4]", "61953538")
        .shape("few-values", Scope::Aimed, few_values)
        .shape("random-few-values", Scope::Random, few_values)
        .shape("largest-few-values", Scope::Large, few_values)
}

fn solution(q: usize, a: Vec<i64>) -> i64 {
    // The ways to make each number of queries.
    let mut ways = powers(0, q);
    let mut below = 0;
    for value in a.iter().copied().sorted().dedup() {
        let fitting: i64 = a.split(|&element| element < value).map(|part| ranges(part.len())).sum();
        ways = interleave(&ways, &powers((value - below - 1) * fitting, q));
        ways = interleave(&ways, &coverings(&a, value, q));
        below = value;
    }
    ways[q]
}

fn ranges(length: usize) -> i64 {
    (length * (length + 1) / 2) as i64
}

fn powers(base: i64, q: usize) -> Vec<i64> {
    let mut powers = vec![1];
    for i in 0..q {
        powers.push(powers[i] * base % MODULUS);
    }
    powers
}

/// For each number of queries with this value, the ways in which they cover all its places.
fn coverings(a: &[i64], value: i64, q: usize) -> Vec<i64> {
    // No range may cross a smaller element, or a place chosen to stay bare, which flips the sign.
    // A state is where the open stretch starts, and how many ranges fit before it.
    let mut weights = HashMap::from([((0, 0), 1_i64)]);
    // The 0 closes the last stretch.
    for (place, &element) in a.iter().chain(&[0]).enumerate() {
        if element > value {
            continue;
        }
        let (mut next, sign) =
            if element == value { (weights.clone(), -1) } else { (HashMap::new(), 1) };
        for ((start, count), weight) in weights {
            *next.entry((place + 1, count + ranges(place - start))).or_default() += sign * weight;
        }
        weights = next;
    }
    let mut ways = vec![0; q + 1];
    for ((_, count), weight) in weights {
        for (total, power) in ways.iter_mut().zip(powers(count, q)) {
            *total = (*total + weight % MODULUS * power).rem_euclid(MODULUS);
        }
    }
    ways
}

/// The ways to mix two sequences of queries, for each total length.
fn interleave(one: &[i64], other: &[i64]) -> Vec<i64> {
    let mut mixed = vec![0; one.len()];
    for (length, total) in mixed.iter_mut().enumerate() {
        let mut choices = 1;
        for i in 0..=length {
            *total = (*total + choices % MODULUS * one[i] % MODULUS * other[length - i]) % MODULUS;
            choices = choices * (length - i) as i64 / (i + 1) as i64;
        }
    }
    mixed
}

/// With more different values than queries, the answer is 0.
fn few_values(rng: &mut Rng, size: Size) -> Json {
    let (kinds, most) = (rng.magnitude(12), rng.pick(&[4, 20, 100_000]));
    let values = rng.rolls(kinds, 1..=most);
    let a = (0..size.count(rng, 1, 50)).map(|_| rng.pick(&values)).collect_vec();
    let q = size.count(rng, a.len(), 50);
    json!([q, a])
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use itertools::iproduct;

    use crate::catalogue::proof::Proof;

    /// Keeps the number of ways to reach each array.
    fn brute_force(q: usize, a: Vec<i64>) -> Option<i64> {
        if q > 8 || a.len() > 4 || a.iter().any(|&element| element > 4) {
            return None;
        }
        let mut ways = HashMap::from([(vec![0; a.len()], 1)]);
        for _ in 0..q {
            for (array, count) in std::mem::take(&mut ways) {
                for (l, r, x) in iproduct!(0..a.len(), 0..a.len(), 1..=4) {
                    if l <= r && a[l..=r].iter().all(|&element| element >= x) {
                        let mut next = array.clone();
                        next[l..=r].iter_mut().for_each(|element| *element = x.max(*element));
                        *ways.entry(next).or_default() += count;
                    }
                }
            }
        }
        Some(ways.get(&a).unwrap_or(&0) % super::MODULUS)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
