//! The views of a turret game.

mod board;
mod json;
mod seek;
mod terminal;
mod words;

use super::view::{Stream, View};
use crate::problems::turret::{Game, Turret};

impl View for Turret {
    const TERMINAL: Stream<Game> = terminal::write;
    const JSON: Stream<Game> = json::write;
    const GRIDS: Option<Stream<Game>> = Some(terminal::write_grids);

    fn draw_step(game: &Game, step: Option<usize>) -> String {
        terminal::draw_step(game, step)
    }
}
