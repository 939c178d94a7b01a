//! A game turn by turn, with the reason for each choice.

use super::{Battle, Game, Turn};

/// One turn and the boards around it.
#[derive(Debug, Clone)]
pub struct TracedTurn {
    pub turn: Turn,
    pub before: Vec<Vec<u64>>,
    pub after: Vec<Vec<u64>>,
}

/// The turns of a battle, played as they are asked for.
pub struct Trace(pub(super) Battle);

impl Trace {
    pub fn new(game: &Game) -> Self {
        Self(Battle::new(game))
    }
}

impl Iterator for Trace {
    type Item = TracedTurn;

    fn next(&mut self) -> Option<TracedTurn> {
        let before = self.0.grid();
        let turn = self.0.next()?;
        Some(TracedTurn { turn, before, after: self.0.grid() })
    }
}
