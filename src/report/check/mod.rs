//! The report of a check: worded once, then drawn for a terminal or as a page.

mod difference;
pub mod json;
pub mod page;
pub mod terminal;
mod words;

use std::path::PathBuf;

use super::html::Figure;
use super::view::View;
use crate::check::{Failure, Findings};
use crate::problem::Checkable;

/// A problem whose checks can be shown.
pub trait Reportable: View + Checkable {
    /// The right replay beside the one under mistaken rules, for a problem that has replays.
    fn side_by_side(_game: &Self::Game, _mistaken: &Self::Rules) -> Option<Figure> {
        None
    }
}

pub struct Report<P: Checkable> {
    pub findings: Findings<P>,
    /// The solution's file name, without the user's folders.
    pub name: Option<String>,
    /// The command that gives this report again.
    pub repeat: String,
    /// One for each failure.
    pub follow_ups: Vec<FollowUp>,
}

/// How the user gets at one failing input.
pub struct FollowUp {
    /// Where it was saved, if it is too long to show.
    pub file: Option<PathBuf>,
    pub explain: Option<String>,
}

/// Whether an input is short enough to print and to draw.
pub fn is_showable(input: &str) -> bool {
    input.len() <= 2000 && input.lines().count() <= 40
}

/// The game to draw, and its step that decides the failure.
fn deciding_step<P: Checkable>(failure: &Failure<P>) -> Option<(&P::Game, Option<usize>)> {
    let [game] = failure.games.as_slice() else { return None };
    let has_answer_per_step = failure.expected.lines().count() > 1;
    let first_wrong =
        || has_answer_per_step.then(|| difference::of(&failure.expected, &failure.actual).first);
    let is_about_rules = failure.cause.is_some()
        || failure.hangs
        || failure.verdict == crate::check::Verdict::WrongAnswer;
    (is_about_rules && is_showable(&failure.input))
        .then(|| (game, failure.turn.map(|turn| turn.parts).or_else(first_wrong)))
}
