//! What many references need.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::hash::Hash;

/// A row and a column.
pub type Cell = (usize, usize);

/// The cells above, below and beside one, in a grid of this size.
pub fn neighbours((row, column): Cell, rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    // From the edge, a step back wraps around to a place far outside.
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
    around.into_iter().filter(move |&(row, column)| row < rows && column < columns)
}

/// Breadth-first search: the fewest steps to each state that can be reached.
pub fn steps_from<State: Hash + Eq + Clone, Next: IntoIterator<Item = State>>(
    start: State,
    mut next: impl FnMut(&State) -> Next,
) -> HashMap<State, i64> {
    let mut steps = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, so_far)) = queue.pop_front() {
        for reached in next(&state) {
            if !steps.contains_key(&reached) {
                steps.insert(reached.clone(), so_far + 1);
                queue.push_back((reached, so_far + 1));
            }
        }
    }
    steps
}

/// Dijkstra's search: the least cost of each state that can be reached. `next` gives each move's
/// end and its cost.
pub fn costs_from<State: Hash + Ord + Clone, Next: IntoIterator<Item = (State, i64)>>(
    start: State,
    mut next: impl FnMut(&State) -> Next,
) -> HashMap<State, i64> {
    let mut costs = HashMap::new();
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((so_far, state))) = heap.pop() {
        if costs.contains_key(&state) {
            continue;
        }
        for (reached, cost) in next(&state) {
            if !costs.contains_key(&reached) {
                heap.push(Reverse((so_far + cost, reached)));
            }
        }
        costs.insert(state, so_far);
    }
    costs
}

/// Binary search: the least number from `low` to `high` that is enough, or else `high`.
/// Any number above one that is enough must be enough too.
pub fn least_enough(mut low: i64, mut high: i64, mut is_enough: impl FnMut(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if is_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// Union-find over the numbers below a count.
pub struct Groups {
    parents: Vec<usize>,
}

impl Groups {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count).collect() }
    }

    /// The same for all the members of one group.
    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Tells whether the two were apart.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.parents[other] = one;
        one != other
    }
}

pub fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 { one.abs() } else { gcd(other, one % other) }
}

pub fn is_prime(number: i64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

/// Of a number that is not negative, the lowest first. Zero has one.
pub fn digits(mut number: i64, base: i64) -> Vec<i64> {
    let mut digits = vec![number % base];
    while number >= base {
        number /= base;
        digits.push(number % base);
    }
    digits
}

/// `"01:30"` or `"00:01:30"`, counted in its last unit.
pub fn clock(time: &str) -> i64 {
    time.split(':').fold(0, |sum, part| sum * 60 + number(part))
}

/// A piece of an input that its description makes an integer.
pub fn number(text: &str) -> i64 {
    text.parse().expect("the description has a number here")
}
