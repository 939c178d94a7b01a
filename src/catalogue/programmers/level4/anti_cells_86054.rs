//! Each `c` is one way to cut `b` into cells. The cells that end at a place have its number times a
//! power of two, and each has one possible start. O(n log n).

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Rng, Scope, Size, TimeLimits};

const INPUT: &str = "
    a = list 1..200000 of 1..10^9
    s = list 1..len(a) of 1..len(a)
    where sum(s) == len(a)
";
const MODULUS: i64 = 1_000_000_007;

pub fn listing() -> Listing {
    Listing::programmers(86054, "안티세포", solution)
        .level(4)
        .input(INPUT)
        .example("[1,1,1,1,1,1,2,5,8,2,1,1,4,8,8,8,12,6,6], [4,3,1,5,6]", "[6,3,1,5,9]")
        .generator(powers_of_two)
        // Equal numbers make three million cells, which takes accepted Python nearly ten seconds.
        .time_limits(TimeLimits::seconds(10, 10, 30))
        .shape("largest-all-equal", Scope::Large, |rng, size| {
            let length = size.count(rng, 1, 200_000);
            json!([vec![1_000_000_000; length], [length]])
        })
}

fn solution(a: Vec<i64>, s: Vec<usize>) -> Vec<i64> {
    let (mut answers, mut start) = (Vec::new(), 0);
    for length in s {
        answers.push(ways_to_cut(&a[start..start + length]));
        start += length;
    }
    answers
}

fn ways_to_cut(b: &[i64]) -> i64 {
    let mut ways = vec![1];
    // For each place, the sum and the start of each cell that ends just before it.
    let mut cells_before: Vec<Vec<(i64, usize)>> = vec![Vec::new()];
    for (i, &value) in b.iter().enumerate() {
        let (mut sum, mut start) = (value, i);
        let mut cells = vec![(sum, start)];
        while let Some(&(_, earlier)) =
            cells_before[start].iter().find(|(left_sum, _)| *left_sum == sum)
        {
            (sum, start) = (2 * sum, earlier);
            cells.push((sum, start));
        }
        ways.push(cells.iter().map(|&(_, start)| ways[start]).sum::<i64>() % MODULUS);
        cells_before.push(cells);
    }
    ways[b.len()]
}

/// Mostly one number times small powers of two, so that cells do merge.
fn powers_of_two(rng: &mut Rng, size: Size) -> Json {
    let unit = rng.pick(&[1, 1, 3, 1 << 27, 250_000_000]);
    let factors = rng.pick(&[[1, 1, 1, 2], [1, 1, 2, 4], [1, 2, 3, 4], [4, 4, 4, 2]]);
    let a = (0..size.count(rng, 1, 200_000)).map(|_| unit * rng.pick(&factors)).collect_vec();
    let (mut s, cut) = (vec![1], rng.pick(&[0, 2, 20]));
    for _ in 1..a.len() {
        let last = s.len() - 1;
        if rng.chance(cut) {
            s.push(1);
        } else {
            s[last] += 1;
        }
    }
    json!([a, s])
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::catalogue::proof::Proof;

    /// Makes every choice, keeping the sums of the cells so far.
    fn choices(cells: Vec<i64>, rest: &[i64]) -> usize {
        let merged = match cells[..] {
            [ref others @ .., left, last] if left == last => {
                choices([others, &[2 * last]].concat(), rest)
            }
            _ => 0,
        };
        merged
            + if rest.is_empty() { 1 } else { choices([&cells, &rest[..1]].concat(), &rest[1..]) }
    }

    fn brute_force(mut a: Vec<i64>, s: Vec<usize>) -> Option<Vec<usize>> {
        s.into_iter()
            .map(|length| {
                (length <= 14).then(|| choices(Vec::new(), &a.drain(..length).collect_vec()))
            })
            .collect()
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
