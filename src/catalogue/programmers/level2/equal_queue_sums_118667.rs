//! The two queues form a ring, and the first is a window on it. Grow the window while it is too
//! light and shrink it while it is too heavy. O(n).

use std::cmp::Ordering;

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};
use crate::catalogue::mistake::OVERFLOW;

const INPUT: &str = "
    let n = 1..300000
    queue1 = list n of 1..10^9
    queue2 = list n of 1..10^9
";

const GIVES_UP_TOO_SOON: Mistake = Mistake::new(
    "gives-up-too-soon",
    "작업을 더 하면 합을 같게 만들 수 있는데도 두 큐의 길이의 합만큼만 해 보고 -1을 반환하는",
    "return -1 after as many moves as there are numbers, though more moves would do it",
);
const ODD_TOTAL: Mistake = Mistake::new(
    "odd-total",
    "전체 합이 홀수인데도 절반을 내림한 값에 맞으면 두 큐의 합이 같다고 보는",
    "take the sums for equal when the total is odd and one queue has half of it, rounded down",
);

pub fn listing() -> Listing {
    Listing::programmers(118667, "두 큐 합 같게 만들기", solution)
        .level(2)
        .input(INPUT)
        .example("[3,2,7,2], [4,6,5,1]", "2")
        .example("[1,2,1,2], [1,10,1,2]", "7")
        .example("[1,1], [1,5]", "-1")
        .shape("solvable", Scope::Aimed, solvable)
        .shape("random-solvable", Scope::Random, solvable)
        .shape("large-sums", Scope::Aimed, large_sums)
        .shape("most-moves", Scope::Aimed, most_moves)
        .shape("largest-most-moves", Scope::Large, most_moves)
        .mistake(GIVES_UP_TOO_SOON, |queue1: Vec<i64>, queue2: Vec<i64>| {
            gives_up(queue1, queue2, 0)
        })
        .mistake(GIVES_UP_TOO_SOON, |queue1: Vec<i64>, queue2: Vec<i64>| {
            gives_up(queue1, queue2, 1)
        })
        .mistake(ODD_TOTAL, |queue1: Vec<i64>, queue2: Vec<i64>| {
            moves(queue1, queue2, |sum, total| sum.cmp(&(total / 2)))
        })
        .mistake(OVERFLOW, |queue1: Vec<i64>, queue2: Vec<i64>| {
            moves(queue1, queue2, |sum, total| (sum as i32).cmp(&((total - sum) as i32)))
        })
        .mistake(OVERFLOW, |queue1: Vec<i64>, queue2: Vec<i64>| {
            moves(queue1, queue2, |sum, total| {
                (2 * i64::from(sum as i32)).cmp(&i64::from(total as i32))
            })
        })
}

fn solution(queue1: Vec<i64>, queue2: Vec<i64>) -> i64 {
    moves(queue1, queue2, |sum, total| (2 * sum).cmp(&total))
}

/// `weigh` compares the first queue's sum with half of the total.
fn moves(queue1: Vec<i64>, queue2: Vec<i64>, weigh: fn(i64, i64) -> Ordering) -> i64 {
    let ring = [&queue1[..], &queue2[..]].concat();
    let total: i64 = ring.iter().sum();
    let mut sum: i64 = queue1.iter().sum();
    let (mut start, mut end) = (0, queue1.len());
    // Once its start has gone all the way round, the window has been everywhere.
    while start < ring.len() && (start..=start + ring.len()).contains(&end) {
        match weigh(sum, total) {
            Ordering::Equal => return (start + end - queue1.len()) as i64,
            Ordering::Less => {
                sum += ring[end % ring.len()];
                end += 1;
            }
            Ordering::Greater => {
                sum -= ring[start];
                start += 1;
            }
        }
    }
    -1
}

fn gives_up(queue1: Vec<i64>, queue2: Vec<i64>, sooner: i64) -> i64 {
    let most = 2 * queue1.len() as i64 - sooner;
    let moves = solution(queue1, queue2);
    if moves > most { -1 } else { moves }
}

fn solvable(rng: &mut Rng, size: Size) -> Json {
    let ring = solvable_ring(rng, size);
    json!(ring.split_at(ring.len() / 2))
}

/// Solvable too, with sums that pass 32 bits.
fn large_sums(rng: &mut Rng, size: Size) -> Json {
    let ring = solvable_ring(rng, size);
    let factor = 1_000_000_000 / ring.iter().max().unwrap_or(&1);
    let ring: Vec<u32> = ring.iter().map(|value| value * factor).collect();
    json!(ring.split_at(ring.len() / 2))
}

/// Cuts the ring into two arcs, and adds to the lighter what it lacks.
fn solvable_ring(rng: &mut Rng, size: Size) -> Vec<u32> {
    let (n, most) = (size.count(rng, 2, 300), rng.pick(&[2, 10, 1000, 1_000_000]));
    let mut ring = rng.rolls(2 * n as u32, 1..=most);
    let cut = 1 + rng.index(2 * n - 1);
    let (before, after): (u32, u32) = (ring[..cut].iter().sum(), ring[cut..].iter().sum());
    ring[if before < after { 0 } else { cut }] += before.abs_diff(after);
    ring.rotate_left(rng.index(2 * n));
    ring
}

/// One number is half of the total, and it takes 3n - 3 moves to leave it alone in a queue.
fn most_moves(rng: &mut Rng, size: Size) -> Json {
    let n = size.count(rng, 2, 300_000);
    let mut queue2 = vec![1; n];
    queue2[n - 2] = 2 * n - 1;
    json!([vec![1; n], queue2])
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use crate::catalogue::proof::Proof;

    /// A breadth-first search over the contents of the queues.
    fn brute_force(queue1: Vec<i64>, queue2: Vec<i64>) -> Option<i64> {
        if queue1.len() > 10 {
            return None;
        }
        let (mut seen, mut open) = (HashSet::new(), VecDeque::from([([queue1, queue2], 0)]));
        while let Some((queues, moves)) = open.pop_front() {
            if queues[0].iter().sum::<i64>() == queues[1].iter().sum::<i64>() {
                return Some(moves);
            }
            for from in (0..2).filter(|&from| !queues[from].is_empty()) {
                let mut next = queues.clone();
                let number = next[from].remove(0);
                next[1 - from].push(number);
                if seen.insert(next.clone()) {
                    open.push_back((next, moves + 1));
                }
            }
        }
        Some(-1)
    }

    #[test]
    fn agrees_with_brute_force() {
        Proof::of(super::listing()).agrees_with(brute_force);
    }
}
