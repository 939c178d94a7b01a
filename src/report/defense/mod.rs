//! The views of a defense game.

mod json;
mod page;
mod terminal;
mod words;

use super::html::{Figure, Story};
use super::turns::Turns;
use super::view::{Stream, View};
use crate::messages::Message;
use crate::problems::defense::{Defense, Game};

impl View for Defense {
    const TERMINAL: Stream<Game> = terminal::write;
    const JSON: Stream<Game> = json::write;

    fn story(game: &Game, turns: Turns) -> Result<Story, Message> {
        page::story(game, turns)
    }

    fn figure(game: &Game, step: Option<usize>) -> Figure {
        page::figure(game, step)
    }

    fn draw_step(game: &Game, step: Option<usize>) -> String {
        terminal::draw_step(game, step)
    }
}

impl super::check::Reportable for Defense {}
