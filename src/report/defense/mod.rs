//! The views of a defense game.

mod json;
mod terminal;
mod words;

use super::view::{Stream, View};
use crate::problems::defense::{Defense, Game};

impl View for Defense {
    const TERMINAL: Stream<Game> = terminal::write;
    const JSON: Stream<Game> = json::write;

    fn draw_step(game: &Game, step: Option<usize>) -> String {
        terminal::draw_step(game, step)
    }
}
