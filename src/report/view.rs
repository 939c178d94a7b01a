//! What each problem can be shown as.

use std::io::{self, Write};

use super::html::{Figure, Story};
use super::turns::Turns;
use crate::messages::Message;
use crate::problem::Problem;

/// Why a view was not drawn.
#[derive(Debug)]
pub enum ViewError {
    Refused(Message),
    Write(io::Error),
}

impl From<Message> for ViewError {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl From<io::Error> for ViewError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

pub type Drawn = Result<(), ViewError>;

/// Writes the chosen steps of a game as it plays them.
pub type Stream<Game> = fn(&Game, Turns, &mut dyn Write) -> Drawn;

/// Draws a problem's trace.
///
/// A step is numbered as `--turns` numbers it: a turret turn or a defense round
/// from 1; a cards draw from 1, with 0 for the starting hand, which makes it the
/// index of its answer.
pub trait View: Problem {
    /// For a terminal, with colour codes. A long trace is abridged unless steps are chosen.
    const TERMINAL: Stream<Self::Game>;
    const JSON: Stream<Self::Game>;
    /// The bare board after each step, for a problem that has a board.
    const GRIDS: Option<Stream<Self::Game>> = None;

    /// For the page of `explain`.
    fn story(game: &Self::Game, turns: Turns) -> Result<Story, Message>;

    /// The steps near one step of a small game, opened at it, for a page that may
    /// hold several. A step that is missing or past the end means the last.
    fn figure(game: &Self::Game, step: Option<usize>) -> Figure;

    /// A screenful around one step of a small game, with colour codes. A step
    /// that is missing or past the end means the last.
    fn draw_step(game: &Self::Game, step: Option<usize>) -> String;
}
