//! A small wrapping board as a pair of bit masks.
//!
//! Even rows lie in one word and odd rows in the other. A step up or down is
//! then a move to the other word, and no shift ever carries between the two.
//!
//! ```text
//!   even:  ... | row 4 | row 2 | row 0 |     cells 0 to 63
//!   odd:   ... | row 5 | row 3 | row 1 |     cells 64 to 127
//! ```

use std::hint::select_unpredictable;

pub const CELLS: usize = 128;

/// A set of cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u64; 2]);

impl Cells {
    #[inline(always)]
    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / 64 % 2] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, is_in: bool) {
        let word = &mut self.0[cell / 64 % 2];
        *word = *word & !(1 << (cell % 64)) | u64::from(is_in) << (cell % 64);
    }

    #[inline(always)]
    fn only(cell: usize) -> Self {
        let is_odd = u64::from(cell >= 64);
        Self([(1 - is_odd) << (cell % 64), is_odd << (cell % 64)])
    }
}

pub struct Torus {
    /// Right, down, left and up.
    neighbours: [[u8; 4]; CELLS],
    columns: u32,
    first_column: u64,
    last_column: u64,
    /// Where the last row starts in its word, and all ones for that word.
    last_row_start: u32,
    last_row_word: [u64; 2],
}

impl Torus {
    /// Narrower boards have neighbours that coincide.
    pub fn fits(rows: usize, columns: usize) -> bool {
        rows.min(columns) >= 3 && rows.div_ceil(2) * columns <= 64
    }

    #[inline(always)]
    pub fn cell(row: usize, column: usize, columns: usize) -> usize {
        row % 2 * 64 + row / 2 * columns + column
    }

    #[inline(always)]
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut neighbours = [[0; 4]; CELLS];
        let next = |place, size| if place + 1 == size { 0 } else { place + 1 };
        let previous = |place, size| if place == 0 { size - 1 } else { place - 1 };
        let cell = |row, column| Self::cell(row, column, columns) as u8;
        for row in 0..rows {
            for column in 0..columns {
                neighbours[usize::from(cell(row, column))] = [
                    cell(row, next(column, columns)),
                    cell(next(row, rows), column),
                    cell(row, previous(column, columns)),
                    cell(previous(row, rows), column),
                ];
            }
        }
        let first_column = (0..rows.div_ceil(2)).fold(0, |mask, pair| mask | 1 << (pair * columns));
        Self {
            neighbours,
            columns: columns as u32,
            first_column,
            last_column: first_column << (columns - 1),
            last_row_start: ((rows - 1) / 2 * columns) as u32,
            last_row_word: if rows % 2 == 1 { [u64::MAX, 0] } else { [0, u64::MAX] },
        }
    }

    /// The neighbours of the cells, and perhaps some bits that are off the board.
    #[inline(always)]
    fn beside(&self, Cells([even, odd]): Cells) -> [u64; 2] {
        let across = self.columns - 1;
        let sideways = |word: u64| {
            let (at_left, at_right) = (word & self.first_column, word & self.last_column);
            (word ^ at_right) << 1 | (word ^ at_left) >> 1 | at_left << across | at_right >> across
        };
        let [in_even, in_odd] = self.last_row_word;
        let to_first_row = (even & in_even | odd & in_odd) >> self.last_row_start;
        let to_last_row = even << self.last_row_start;
        [
            sideways(even) | odd | odd << self.columns | to_first_row | to_last_row & in_even,
            sideways(odd) | even | even >> self.columns | to_last_row & in_odd,
        ]
    }

    /// Fills `rings[d]` with the cells d moves from `from`, and returns the distance of `to`.
    #[inline(always)]
    pub fn spread(
        &self,
        from: usize,
        to: usize,
        standing: Cells,
        rings: &mut [Cells; CELLS],
    ) -> Option<usize> {
        // As pairs of words, the compiler packs these into vectors, which slows the search by a
        // sixth.
        let joined = |[even, odd]: [u64; 2]| u128::from(even) | u128::from(odd) << 64;
        let (mut ring, goal) = (joined(Cells::only(from).0), joined(Cells::only(to).0));
        let mut open = joined(standing.0);
        for (distance, slot) in rings.iter_mut().enumerate() {
            if ring & goal != 0 {
                return Some(distance);
            }
            if ring == 0 {
                break;
            }
            *slot = Cells([ring as u64, (ring >> 64) as u64]);
            open &= !ring;
            ring = joined(self.beside(*slot)) & open;
        }
        None
    }

    /// An array's `map` is not inlined without link-time optimisation.
    #[inline(always)]
    fn neighbours_of(&self, cell: usize) -> [usize; 4] {
        let [right, down, left, up] = self.neighbours[cell % CELLS];
        [right.into(), down.into(), left.into(), up.into()]
    }

    /// The first neighbour by priority that is on the ring; one must be.
    #[inline(always)]
    pub fn step_into(&self, from: usize, ring: &Cells) -> usize {
        let [right, down, left, up] = self.neighbours_of(from);
        let earlier = select_unpredictable(ring.has(right), right, down);
        let later = select_unpredictable(ring.has(left), left, up);
        select_unpredictable(ring.has(right) | ring.has(down), earlier, later)
    }

    #[inline(always)]
    pub fn around(&self, centre: usize) -> [usize; 8] {
        let [right, down, left, up] = self.neighbours_of(centre);
        let ([down_right, _, down_left, _], [up_right, _, up_left, _]) =
            (self.neighbours_of(down), self.neighbours_of(up));
        [right, down, left, up, down_right, down_left, up_right, up_left]
    }
}
