//! The views of a turret game.

mod board;
mod json;
mod page;
mod recording;
mod seek;
mod terminal;
mod words;

use super::html::{Figure, Story};
use super::turns::Turns;
use super::view::{Stream, View};
use crate::messages::Message;
use crate::problems::turret::{Game, Turret};

use crate::problems::turret::trace::Trace;

impl View for Turret {
    const TERMINAL: Stream<Game> = terminal::write;
    const JSON: Stream<Game> = json::write;
    const GRIDS: Option<Stream<Game>> = Some(terminal::write_grids);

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

impl super::check::Reportable for Turret {
    fn side_by_side(game: &Game, mistaken: &Self::Rules) -> Option<Figure> {
        Some(page::comparison(game, Trace::under(mistaken.clone(), game)))
    }
}
