//! Finds numbers 64 bytes at a time, and converts them eight at a time.
//!
//! ```text
//!   text     4 2 _ 1 0 7 _ 5 \n
//!   digits   1 1 0 1 1 1 0 1 0
//!   ends     0 0 1 0 0 0 1 0 1     the 8 bytes before each end are one word
//! ```

use super::HISTORY;
use crate::solvers::limits::Extremes;
use crate::solvers::vector::{Job, Kernel};

/// Small enough that a batch's words stay in the first-level cache.
const BATCH: usize = 1024;
const MOST_IN_A_BLOCK: usize = 32;
const ROOM: usize = BATCH + MOST_IN_A_BLOCK;
/// Digits have this bit, and no separator does.
const DIGIT_BITS: u64 = 0x1010_1010_1010_1010;

/// What may stand between numbers, and where they stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Spaces and tabs, up to a line end.
    Line,
    /// Any white space.
    Lines,
    /// A comma after every number, and white space after every comma or after none.
    List { spaced: bool },
}

/// Working space: the text that ends each number of a batch, and its value.
pub struct Words {
    last: Box<[u64; ROOM]>,
    earlier: Box<[u64; ROOM]>,
    values: Box<[u32; ROOM]>,
    /// Set by the first number that fills a word; from then on each takes two.
    long: bool,
}

impl Words {
    pub fn new() -> Self {
        let words = Box::new([0; ROOM]);
        Self { last: words.clone(), earlier: words, values: Box::new([0; ROOM]), long: false }
    }
}

/// Reads the next batch of numbers from `buffer[position..end]`.
pub struct Batch<'a> {
    pub buffer: &'a [u8],
    pub position: &'a mut usize,
    pub end: usize,
    pub layout: Layout,
    pub words: &'a mut Words,
}

pub struct Numbers<'a> {
    pub numbers: &'a [u32],
    pub extremes: Extremes,
    pub ends_line: bool,
}

impl<'a> Job for Batch<'a> {
    type Output = Option<Numbers<'a>>;

    #[inline(always)]
    fn run(mut self, kernel: impl Kernel) -> Self::Output {
        let start = *self.position;
        let mut found = (0, false);
        if !self.words.long {
            found = self.gather::<false>(kernel)?;
            self.words.long = is_any_all_digits(&self.words.last[..found.0]);
        }
        if self.words.long {
            *self.position = start;
            found = self.gather::<true>(kernel)?;
        }
        let (count, ends_line) = found;
        let numbers = convert(self.words, count, kernel)?;
        Some(Numbers { numbers, extremes: Extremes::of(numbers), ends_line })
    }
}

impl Batch<'_> {
    /// Copies out the words, and returns their count and whether the line ended.
    #[inline(always)]
    fn gather<const LONG: bool>(&mut self, kernel: impl Kernel) -> Option<(usize, bool)> {
        let (mut position, mut count, mut ends_line) = (*self.position, 0, false);
        while position < self.end && count < BATCH && !ends_line {
            let window: &[u8; HISTORY + 64] = self.buffer[position - HISTORY..].first_chunk()?;
            let block = window.last_chunk()?;
            let length = (self.end - position).min(64);
            let (mut ends, line_end) =
                self.layout.ends(kernel, block, window[HISTORY - 1], length)?;
            ends_line = line_end.is_some();
            position += line_end.unwrap_or(length);

            let found = ends.count_ones() as usize;
            let last: &mut [u64; MOST_IN_A_BLOCK] = self.words.last[count..].first_chunk_mut()?;
            let earlier: &mut [u64; MOST_IN_A_BLOCK] =
                self.words.earlier[count..].first_chunk_mut()?;
            // Copying a few words too many is cheaper than a mispredicted branch.
            let mut slot = 0;
            while slot < found.min(MOST_IN_A_BLOCK) {
                for _ in 0..4 {
                    let end = HISTORY + ends.trailing_zeros() as usize;
                    last[slot % MOST_IN_A_BLOCK] = u64::from_le_bytes(*window[..end].last_chunk()?);
                    if LONG {
                        earlier[slot % MOST_IN_A_BLOCK] =
                            u64::from_le_bytes(*window[..end - 8].last_chunk()?);
                    }
                    ends &= ends.wrapping_sub(1);
                    slot += 1;
                }
            }
            count += found;
        }
        *self.position = position;
        Some((count, ends_line))
    }
}

impl Layout {
    /// Where numbers end in the first `length` bytes of a block, and how many
    /// bytes the line has left if it ends there. `None` if anything is amiss.
    #[inline(always)]
    fn ends(
        self,
        kernel: impl Kernel,
        block: &[u8; 64],
        before: u8,
        length: usize,
    ) -> Option<(u64, Option<usize>)> {
        let mut wanted = u64::MAX >> (64 - length);
        let digits = kernel.digits(block);
        let after_digit = digits << 1 | u64::from(before.is_ascii_digit());
        let ends = after_digit & !digits;
        let usual = if self == Self::Lines { b'\n' } else { b' ' };
        let mut strange = !(digits | kernel.equal(block, usual));

        if let Self::List { spaced } = self {
            let commas = kernel.equal(block, b',');
            let after_comma = commas << 1 | u64::from(before == b',');
            let leading_zeros = digits & !after_digit & kernel.equal(block, b'0');
            let uneven = if spaced { after_comma & digits } else { !(digits | commas) };
            if (commas ^ ends | leading_zeros | uneven) & wanted != 0 {
                return None;
            }
            strange &= !commas;
        }
        if strange & wanted == 0 {
            return Some((ends & wanted, None));
        }

        let breaks = kernel.equal(block, b'\n') | kernel.equal(block, b'\r');
        strange &= !(breaks | kernel.equal(block, b' ') | kernel.equal(block, b'\t'));
        let mut line_end = None;
        if self == Self::Line && breaks & wanted != 0 {
            line_end = Some(breaks.trailing_zeros() as usize + 1);
            wanted = breaks ^ (breaks - 1);
        }
        (strange & wanted == 0).then_some((ends & wanted, line_end))
    }
}

#[inline(always)]
fn is_all_digits(word: u64) -> bool {
    word & DIGIT_BITS == DIGIT_BITS
}

/// With no comparison, which is slow in vectors: only 0 sets the top bit when 1 is taken from it.
#[inline(always)]
fn is_any_all_digits(words: &[u64]) -> bool {
    words.iter().fold(0, |any, word| any | (!word & DIGIT_BITS).wrapping_sub(1)) >> 63 == 1
}

#[inline(always)]
fn convert(words: &mut Words, count: usize, kernel: impl Kernel) -> Option<&[u32]> {
    let groups = count.div_ceil(8);
    let values = &mut words.values.as_chunks_mut::<8>().0[..groups];
    for (values, last) in values.iter_mut().zip(words.last.as_chunks().0) {
        *values = kernel.values(last);
    }
    if words.long {
        let mut too_long = false;
        for (earlier, &last) in words.earlier[..count].iter_mut().zip(&words.last[..count]) {
            *earlier = if is_all_digits(last) { *earlier } else { 0 };
            too_long |= is_all_digits(*earlier);
        }
        if too_long {
            return None;
        }
        for (values, earlier) in values.iter_mut().zip(words.earlier.as_chunks().0) {
            for (value, high) in values.iter_mut().zip(kernel.values(earlier)) {
                // Capped, so that too large a number stays too large and does not wrap.
                *value += high.min(11) * 100_000_000;
            }
        }
    }
    Some(&words.values[..count])
}
