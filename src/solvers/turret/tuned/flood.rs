//! Breadth-first search on a large board, at one byte a cell and with no branch to mispredict.
//!
//! A search finds the preferred path to every cell that it reaches, and the weakest
//! turret often attacks for many turns. So a search is kept until a turret breaks,
//! and the next one from the same place carries on from where it stopped.

use super::Game;
use super::grid::Grid;

/// Standing, and not yet reached.
const OPEN: u8 = 1;
/// Its neighbours may wrap.
const ON_EDGE: u8 = 2;
/// Above those bits, a reached cell says which of its neighbours it was reached from.
const BACK_SHIFT: u8 = 2;

pub struct Flood {
    grid: Grid,
    cells: Vec<u8>,
    /// The cells before `tail` are reached, and those before `head` have been spread from.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Flood {
    pub fn new(grid: Grid, game: &Game) -> Self {
        let mut cells: Vec<u8> =
            game.powers.iter().map(|&power| if power > 0 { OPEN } else { 0 }).collect();
        let (columns, count) = (game.columns, cells.len());
        let sides = (0..count).step_by(columns).flat_map(|start| [start, start + columns - 1]);
        sides
            .chain(0..columns)
            .chain(count - columns..count)
            .for_each(|index| cells[index] |= ON_EDGE);
        // Zeroed memory costs nothing until a search gets that far.
        Self { grid, cells, queue: vec![0; count + 1], head: 0, tail: 0 }
    }

    pub fn mark_broken(&mut self, index: usize) {
        self.forget();
        self.cells[index] &= !OPEN;
    }

    /// Whether a search from this cell is kept.
    pub fn starts_at(&self, from: usize) -> bool {
        self.tail > 0 && self.queue[0] as usize == from
    }

    /// Whether `most` steps from `from` are enough to show that there is no way to `to`.
    pub fn is_walled_in(&mut self, from: usize, to: usize, most: usize) -> bool {
        let is_walled_in = !self.spread(from, to, most) && self.head == self.tail;
        self.forget();
        is_walled_in
    }

    /// Whether there is a path. If so, `path` gets the cells strictly between.
    pub fn path(&mut self, from: usize, to: usize, path: &mut Vec<usize>) -> bool {
        if !self.spread(from, to, usize::MAX) {
            return false;
        }
        path.clear();
        let mut here = to;
        loop {
            let cell = self.cells[here];
            here = neighbours(self.grid, here, cell)[usize::from(cell >> BACK_SHIFT) % 4];
            if here == from {
                return true;
            }
            path.push(here);
        }
    }

    /// Whether it reaches `to` by spreading from no more than `most` cells.
    fn spread(&mut self, from: usize, to: usize, most: usize) -> bool {
        if !self.starts_at(from) {
            self.forget();
            (self.queue[0], self.tail) = (from as u32, 1);
            self.cells[from] &= !OPEN;
        }
        let Self { grid, mut head, mut tail, .. } = *self;
        let (cells, queue) = (&mut self.cells[..], &mut self.queue[..]);
        while cells[to] & OPEN != 0 && head < tail && head < most {
            let here = queue[head] as usize;
            // The way back from a move right is left, and so on.
            for (next, back) in neighbours(grid, here, cells[here]).into_iter().zip([2, 3, 0, 1]) {
                let open = cells[next] & OPEN;
                cells[next] ^= open * (OPEN | back << BACK_SHIFT);
                queue[tail] = next as u32;
                tail += usize::from(open);
            }
            head += 1;
        }
        (self.head, self.tail) = (head, tail);
        cells[to] & OPEN == 0
    }

    fn forget(&mut self) {
        let cells = &mut self.cells[..];
        for &index in &self.queue[..self.tail] {
            cells[index as usize] = cells[index as usize] & ON_EDGE | OPEN;
        }
        (self.head, self.tail) = (0, 0);
    }
}

/// Right, down, left and up, with no division away from the edges.
#[inline(always)]
fn neighbours(grid: Grid, here: usize, cell: u8) -> [usize; 4] {
    let columns = usize::from(grid.columns);
    match cell & ON_EDGE {
        0 => [here + 1, here + columns, here - 1, here - columns],
        _ => {
            // Not `map`, which is left as a call in a build without link-time optimisation.
            let [right, down, left, up] = grid.neighbours(grid.place(here));
            [grid.index(right), grid.index(down), grid.index(left), grid.index(up)]
        }
    }
}
