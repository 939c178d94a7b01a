//! The laser's path on a large board.
//!
//! First a depth-first search heads for the target, trying moves by priority
//! and giving up on any that cannot arrive within a bound. The bound starts at
//! the distance on an empty board and rises to the next possible length, so the
//! first path found is the shortest and the preferred one. When that stops
//! paying, as in a maze, a breadth-first search takes over.

use super::Game;

const BROKEN: u32 = 0;
/// How many bounds the depth-first search tries.
const ATTEMPTS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Place {
    pub row: u16,
    pub column: u16,
}

enum Outcome {
    Found,
    NoWay,
    /// No path within the bound; this is the next length worth trying.
    Longer(u32),
    GaveUp,
}

pub struct Search {
    rows: u16,
    columns: u16,
    /// `base` plus the depth at which a search reached the cell. The base falls with
    /// each search, so old marks lose to new ones and nothing needs clearing.
    marks: Vec<u32>,
    base: u32,
    /// Each place reached, and the index of the one that it was reached from.
    queue: Vec<(Place, u32)>,
    /// The path so far, with the next move to try from each place.
    stack: Vec<(Place, u8)>,
}

impl Search {
    pub fn new(game: &Game) -> Self {
        Self {
            rows: game.rows as u16,
            columns: game.columns as u16,
            marks: game
                .powers
                .iter()
                .map(|&power| if power > 0 { u32::MAX } else { BROKEN })
                .collect(),
            base: u32::MAX,
            queue: Vec::new(),
            stack: Vec::new(),
        }
    }

    pub fn index(&self, place: Place) -> usize {
        usize::from(place.row) * usize::from(self.columns) + usize::from(place.column)
    }

    pub fn mark_broken(&mut self, place: Place) {
        let index = self.index(place);
        self.marks[index] = BROKEN;
    }

    /// Right, down, left and up.
    #[inline(always)]
    fn neighbours(&self, Place { row, column }: Place) -> [Place; 4] {
        let next = |place: u16, size| if place + 1 == size { 0 } else { place + 1 };
        let previous = |place: u16, size: u16| if place == 0 { size - 1 } else { place - 1 };
        [
            Place { row, column: next(column, self.columns) },
            Place { row: next(row, self.rows), column },
            Place { row, column: previous(column, self.columns) },
            Place { row: previous(row, self.rows), column },
        ]
    }

    fn open_distance(&self, from: Place, to: Place) -> u32 {
        let around = |apart: u16, size: u16| u32::from(apart.min(size - apart));
        around(from.row.abs_diff(to.row), self.rows)
            + around(from.column.abs_diff(to.column), self.columns)
    }

    /// The standing turrets that a shell splashes, each once.
    pub fn splash(&self, attacker: Place, target: Place, splashed: &mut Vec<Place>) {
        splashed.clear();
        let [right, down, left, up] = self.neighbours(target);
        for row in [up.row, target.row, down.row] {
            for column in [left.column, target.column, right.column] {
                let place = Place { row, column };
                let is_standing = self.marks[self.index(place)] != BROKEN;
                if is_standing && place != attacker && place != target && !splashed.contains(&place)
                {
                    splashed.push(place);
                }
            }
        }
    }

    /// Whether there is a path. If so, `path` gets the places strictly between, in any order.
    pub fn laser_path(&mut self, from: Place, to: Place, path: &mut Vec<Place>) -> bool {
        // A walled-in target is found out from its own side in a few steps.
        if matches!(self.flood(to, from, self.marks.len() / 2048, path), Outcome::NoWay) {
            return false;
        }
        let mut steps = self.marks.len() / 2;
        let mut outcome = Outcome::Longer(self.open_distance(from, to));
        for _ in 0..ATTEMPTS {
            let Outcome::Longer(bound) = outcome else { break };
            outcome = self.head_for(from, to, bound, &mut steps, path);
        }
        if matches!(outcome, Outcome::Longer(_) | Outcome::GaveUp) {
            outcome = self.flood(from, to, usize::MAX, path);
        }
        matches!(outcome, Outcome::Found)
    }

    /// Starts a search whose depths are at most `depth`.
    fn begin(&mut self, from: Place, depth: u32) {
        if self.base <= depth + 1 {
            self.marks.iter_mut().filter(|mark| **mark != BROKEN).for_each(|mark| *mark = u32::MAX);
            self.base = u32::MAX;
        }
        self.base -= depth + 1;
        let index = self.index(from);
        self.marks[index] = self.base;
    }

    fn head_for(
        &mut self,
        from: Place,
        to: Place,
        bound: u32,
        steps: &mut usize,
        path: &mut Vec<Place>,
    ) -> Outcome {
        self.begin(from, bound);
        self.stack.clear();
        let mut next_bound = u32::MAX;
        let (mut here, mut first_move) = (from, 0);
        'advance: loop {
            let depth = self.stack.len() as u32 + 1;
            for (side, next) in self.neighbours(here).into_iter().enumerate().skip(first_move) {
                let index = self.index(next);
                if self.marks[index].saturating_sub(self.base) <= depth.min(bound) {
                    continue;
                }
                let length = depth + self.open_distance(next, to);
                if length > bound {
                    next_bound = next_bound.min(length);
                    continue;
                }
                self.stack.push((here, side as u8 + 1));
                if next == to {
                    path.clear();
                    path.extend(self.stack[1..].iter().map(|&(place, _)| place));
                    return Outcome::Found;
                }
                let Some(left) = steps.checked_sub(1) else { return Outcome::GaveUp };
                *steps = left;
                self.marks[index] = self.base + depth;
                (here, first_move) = (next, 0);
                continue 'advance;
            }
            match self.stack.pop() {
                Some((place, side)) => (here, first_move) = (place, side.into()),
                None if next_bound == u32::MAX => return Outcome::NoWay,
                None => return Outcome::Longer(next_bound),
            }
        }
    }

    /// Breadth-first search over at most `most` places.
    fn flood(&mut self, from: Place, to: Place, most: usize, path: &mut Vec<Place>) -> Outcome {
        self.begin(from, 0);
        let room = most.min(self.marks.len()) * 4 + 1;
        let room = room.min(self.marks.len() + 1);
        if self.queue.len() < room {
            self.queue.resize(room, (from, 0));
        }
        self.queue[0] = (from, 0);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let (here, mut parent) = self.queue[head];
            if here == to {
                path.clear();
                while parent != 0 {
                    path.push(self.queue[parent as usize].0);
                    parent = self.queue[parent as usize].1;
                }
                return Outcome::Found;
            }
            if head == most {
                return Outcome::GaveUp;
            }
            // No branch here: which neighbours are open is too hard to predict.
            for next in self.neighbours(here) {
                let index = self.index(next);
                let mark = self.marks[index];
                self.marks[index] = mark.min(self.base);
                self.queue[tail] = (next, head as u32);
                tail += usize::from(mark > self.base);
            }
            head += 1;
        }
        Outcome::NoWay
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_start_over_when_the_base_runs_out() {
        let game =
            Game::new(4, 6, 1, [[1, 1, 0, 1, 0, 0], [0, 1, 1, 1, 0, 0], [0; 6], [0; 6]].concat())
                .unwrap();
        let place = |row, column| Place { row, column };
        for base in 1..40 {
            let mut search = Search::new(&game);
            search.base = base;
            for _ in 0..3 {
                let mut path = Vec::new();
                assert!(search.laser_path(place(0, 0), place(0, 3), &mut path));
                path.sort_by_key(|&place| search.index(place));
                assert_eq!(path, [place(0, 1), place(1, 1), place(1, 2), place(1, 3)]);
            }
        }
    }
}
