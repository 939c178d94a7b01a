//! A min-queue for a multiset whose smallest member only rises.
//!
//! Small values are only counted, one bucket each, and a cursor climbs the
//! buckets once in the queue's whole life. Values past the last bucket go to a
//! binary heap; callers size the buckets so that few do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::solvers::limits::Extremes;
use crate::solvers::vector::{InstructionSet, Job, Kernel};

const MOST_BUCKETS: u64 = 1 << 20;
/// So many values below `MOST_BUCKETS` add up to less than 2³².
pub const BATCH: usize = 2048;

#[derive(Debug, Clone)]
pub struct BucketQueue {
    /// Counts below the cursor mean nothing.
    counts: Vec<u32>,
    cursor: usize,
    in_buckets: usize,
    large: BinaryHeap<Reverse<u32>>,
}

/// At most [`BATCH`] values that all have a bucket, split at a floor.
pub struct Batch<'a> {
    values: &'a [u32],
    floor: u32,
    pub extremes: Extremes,
    pub sum: u64,
    /// Of the values that reach the floor.
    pub kept_sum: u64,
    pub kept: usize,
}

impl BucketQueue {
    pub fn new(buckets: u64) -> Self {
        let buckets = buckets.min(MOST_BUCKETS) as usize;
        Self { counts: vec![0; buckets], cursor: buckets, in_buckets: 0, large: BinaryHeap::new() }
    }

    pub fn len(&self) -> usize {
        self.in_buckets + self.large.len()
    }

    /// `value` must not be below any floor or smallest value seen so far.
    #[inline]
    pub fn push(&mut self, value: u32) {
        if let Some(count) = self.counts.get_mut(value as usize) {
            *count += 1;
            self.in_buckets += 1;
            self.cursor = self.cursor.min(value as usize);
        } else {
            self.large.push(Reverse(value));
        }
    }

    /// `None` unless the values can be pushed at once.
    pub fn batch<'a>(&self, values: &'a [u32], floor: u32) -> Option<Batch<'a>> {
        let batch = InstructionSet::best().run(Split { values, floor });
        (values.len() <= BATCH && (batch.extremes.max as usize) < self.counts.len())
            .then_some(batch)
    }

    /// Pushes the values that reach the floor, which must not be above the smallest one held.
    pub fn push_batch(&mut self, batch: &Batch<'_>) {
        if batch.kept == 0 {
            return;
        }
        if batch.extremes.min == batch.extremes.max {
            // One by one, each would wait for the last.
            self.counts[batch.extremes.min as usize] += batch.kept as u32;
        } else {
            // The others land below the cursor, which is cheaper than a branch.
            let counts = self.counts.as_mut_slice();
            let mut count = |values: &[u32]| values.iter().for_each(|&it| counts[it as usize] += 1);
            // In eights, so that the loop is unrolled.
            let (eights, rest) = batch.values.as_chunks::<8>();
            eights.iter().for_each(|eight| count(eight));
            count(rest);
        }
        self.in_buckets += batch.kept;
        self.cursor = self.cursor.min(batch.extremes.min.max(batch.floor) as usize);
    }

    /// The smallest value, and how many of it can be popped at once.
    #[inline]
    pub fn smallest(&mut self) -> Option<(u32, usize)> {
        if self.in_buckets == 0 {
            return self.large.peek().map(|&Reverse(value)| (value, 1));
        }
        while self.counts[self.cursor] == 0 {
            self.cursor += 1;
        }
        Some((self.cursor as u32, self.counts[self.cursor] as usize))
    }

    /// Pops up to as many as [`Self::smallest`] has just offered.
    #[inline]
    pub fn pop(&mut self, count: usize) {
        if self.in_buckets == 0 {
            self.large.pop();
        } else {
            self.counts[self.cursor] -= count as u32;
            self.in_buckets -= count;
        }
    }
}

struct Split<'a> {
    values: &'a [u32],
    floor: u32,
}

impl<'a> Job for Split<'a> {
    type Output = Batch<'a>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Batch<'a> {
        let Self { values, floor } = self;
        let (mut sum, mut kept_sum, mut kept) = (0_u32, 0_u32, 0_u32);
        // The sums wrap only for values that `batch` then turns down.
        for &value in values {
            sum = sum.wrapping_add(value);
            kept_sum = kept_sum.wrapping_add(if value >= floor { value } else { 0 });
            kept = kept.wrapping_add((value >= floor).into());
        }
        let extremes = Extremes::of(values);
        Batch {
            values,
            floor,
            extremes,
            sum: sum.into(),
            kept_sum: kept_sum.into(),
            kept: kept as usize,
        }
    }
}
