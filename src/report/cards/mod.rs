//! The views of a cards game.

mod json;
mod terminal;
mod words;

use super::view::{Stream, View};
use crate::problems::cards::{Cards, Game};

impl View for Cards {
    const TERMINAL: Stream<Game> = terminal::write;
    const JSON: Stream<Game> = json::write;

    fn draw_step(game: &Game, step: Option<usize>) -> String {
        terminal::draw_step(game, step)
    }
}
