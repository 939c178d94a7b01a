//! A board of at most 128 cells: the standing turrets are one bit mask.
//!
//! ```text
//!   key:  | stored power: 15 | 1023 - last attack: 10 | place in the tie order: 7 |
//! ```
//!
//! Choosing is a vector min and max over the keys. The search spreads from the
//! target by shifts, a ring at a time; the laser then walks in from the
//! attacker, taking the first move by priority that lands on the next ring.

use super::Game;
use crate::limits::Extremes;
use crate::vector::{Job, Kernel};

const CELLS: usize = 128;
const POWER_SHIFT: u32 = 17;
const TIME_SHIFT: u32 = 7;
const NEVER: u32 = 1023;
const PLACE_MASK: u32 = 127;

/// A game that fits.
pub struct Small<'a>(&'a Game);

impl<'a> Small<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        // Narrower boards have neighbours that coincide.
        if game.rows.min(game.columns) < 3 || game.powers.len() > CELLS || game.turns > NEVER {
            return None;
        }
        let gain = game.turns * (game.rows + game.columns + 1) as u32;
        (Extremes::of(&game.powers).max + gain < 1 << (32 - POWER_SHIFT)).then_some(Self(game))
    }
}

impl Job for Small<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> u64 {
        let game = self.0;
        let torus = Torus::new(game.rows, game.columns);
        let mut board = Board::new(game);
        let mut rings = [0; CELLS];
        let handicap = (game.rows + game.columns) as u32;
        for turn in 1..=game.turns {
            let (least, greatest) = board.extremes();
            if least == greatest {
                break;
            }
            let (attacker, target) = (board.cell_of(least), board.cell_of(greatest));
            let power = (least >> POWER_SHIFT) - board.bias + handicap;

            if let Some(length) = torus.spread(target, attacker, board.standing, &mut rings) {
                let mut here = attacker;
                for &ring in rings[1..length].iter().rev() {
                    here = torus.step_into(here, ring);
                    board.hit(here, power / 2);
                }
            } else {
                for cell in torus.around(target) {
                    board.hit(cell, power / 2);
                }
            }
            board.hit(target, power);
            board.bias -= 1;
            // Written last, which also undoes any splash on the attacker.
            board.keys[attacker] = (power + board.bias) << POWER_SHIFT
                | (NEVER - turn) << TIME_SHIFT
                | least & PLACE_MASK;
            board.standing |= 1 << attacker;
        }
        (board.extremes().1 >> POWER_SHIFT).saturating_sub(board.bias).into()
    }
}

struct Board {
    /// 0 for a broken turret.
    keys: [u32; CELLS],
    standing: u128,
    /// What a stored power has over the real one.
    bias: u32,
    cell_at_place: [u8; CELLS],
}

impl Board {
    #[inline(always)]
    fn new(game: &Game) -> Self {
        let Game { rows, columns, turns, ref powers } = *game;
        let mut board =
            Self { keys: [0; CELLS], standing: 0, bias: turns, cell_at_place: [0; CELLS] };
        let mut place = CELLS;
        for sum in 0..rows + columns - 1 {
            for column in sum.saturating_sub(rows - 1)..=sum.min(columns - 1) {
                let cell = (sum - column) * columns + column;
                place -= 1;
                board.cell_at_place[place] = cell as u8;
                if powers[cell] > 0 {
                    board.keys[cell] =
                        (powers[cell] + turns) << POWER_SHIFT | NEVER << TIME_SHIFT | place as u32;
                    board.standing |= 1 << cell;
                }
            }
        }
        board
    }

    /// The least and greatest standing keys, which are equal when the game is over.
    #[inline(always)]
    fn extremes(&self) -> (u32, u32) {
        let (mut least, mut greatest) = (u32::MAX, 0);
        for &key in &self.keys {
            // Taking 1 sends the broken turrets to the far end.
            least = least.min(key.wrapping_sub(1));
            greatest = greatest.max(key);
        }
        (least.wrapping_add(1), greatest)
    }

    #[inline(always)]
    fn cell_of(&self, key: u32) -> usize {
        usize::from(self.cell_at_place[(key & PLACE_MASK) as usize]) % CELLS
    }

    /// Also takes away the repair that the turret misses.
    #[inline(always)]
    fn hit(&mut self, cell: usize, damage: u32) {
        let key = self.keys[cell];
        if key >> POWER_SHIFT > damage + self.bias {
            self.keys[cell] = key - ((damage + 1) << POWER_SHIFT);
        } else {
            self.keys[cell] = 0;
            self.standing &= !(1 << cell);
        }
    }
}

struct Torus {
    /// Right, down, left and up.
    neighbours: [[u8; 4]; CELLS],
    columns: u32,
    last_row_start: u32,
    first_column: u128,
    last_column: u128,
}

impl Torus {
    #[inline(always)]
    fn new(rows: usize, columns: usize) -> Self {
        let mut neighbours = [[0; 4]; CELLS];
        let mut first_column = 0_u128;
        let next = |place, size| if place + 1 == size { 0 } else { place + 1 };
        let previous = |place, size| if place == 0 { size - 1 } else { place - 1 };
        for row in 0..rows {
            first_column |= 1 << (row * columns);
            for column in 0..columns {
                neighbours[row * columns + column] = [
                    (row * columns + next(column, columns)) as u8,
                    (next(row, rows) * columns + column) as u8,
                    (row * columns + previous(column, columns)) as u8,
                    (previous(row, rows) * columns + column) as u8,
                ];
            }
        }
        Self {
            neighbours,
            columns: columns as u32,
            last_row_start: ((rows - 1) * columns) as u32,
            first_column,
            last_column: first_column << (columns - 1),
        }
    }

    /// Fills `rings[d]` with the cells d moves from `from`, and returns the distance of `to`.
    #[inline(always)]
    fn spread(
        &self,
        from: usize,
        to: usize,
        standing: u128,
        rings: &mut [u128; CELLS],
    ) -> Option<usize> {
        // A board has at most 42 columns; the masks tell the compiler so.
        let (row, across) = (self.columns & 63, (self.columns - 1) & 63);
        let mut ring = 1_u128 << from;
        let mut open = standing;
        for (distance, slot) in rings.iter_mut().enumerate() {
            if ring & 1 << to != 0 {
                return Some(distance);
            }
            if ring == 0 {
                break;
            }
            *slot = ring;
            open &= !ring;
            let (at_left, at_right) = (ring & self.first_column, ring & self.last_column);
            let sideways = (ring ^ at_right) << 1
                | (ring ^ at_left) >> 1
                | at_left << across
                | at_right >> across;
            let upright = ring << row
                | ring >> row
                | ring << self.last_row_start
                | ring >> self.last_row_start;
            ring = (sideways | upright) & open;
        }
        None
    }

    #[inline(always)]
    fn step_into(&self, from: usize, ring: u128) -> usize {
        let neighbours = self.neighbours[from];
        let is_on_ring = |side: usize| (ring >> (neighbours[side] & 127)) as u32 & 1;
        let sides = is_on_ring(0) | is_on_ring(1) << 1 | is_on_ring(2) << 2 | 1 << 3;
        usize::from(neighbours[sides.trailing_zeros() as usize]) % CELLS
    }

    #[inline(always)]
    fn around(&self, centre: usize) -> [usize; 8] {
        let [right, down, left, up] = self.neighbours[centre];
        let [down_right, _, down_left, _] = self.neighbours[usize::from(down) % CELLS];
        let [up_right, _, up_left, _] = self.neighbours[usize::from(up) % CELLS];
        [right, down, left, up, down_right, down_left, up_right, up_left]
            .map(|cell| usize::from(cell) % CELLS)
    }
}
