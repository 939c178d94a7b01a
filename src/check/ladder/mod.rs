//! Small games chosen ahead of time, because choosing them takes many seconds.
//!
//! A problem's `ladder.txt` has one game a line, with `/` for its line ends. The
//! witnesses come first: together they tell every known mistake from the right
//! rules. After a blank line come the rungs, on each of which few events matter.
//! `build.rs` writes the files.

#[cfg(test)]
mod build;

use super::search::aimed;
use crate::problem::{Checkable, Scope};

pub struct Ladder<P: Checkable> {
    pub witnesses: Vec<P::Game>,
    /// In such an order that any beginning covers the events evenly.
    pub rungs: Vec<P::Game>,
}

impl<P: Checkable> Ladder<P> {
    pub fn load() -> Self {
        let read = |text: &str| {
            text.lines().filter_map(|line| P::read(&line.replace('/', "\n")).ok()).collect()
        };
        let (witnesses, rungs) = P::LADDER.split_once("\n\n").unwrap_or_default();
        let mut ladder = Self { witnesses: read(witnesses), rungs: read(rungs) };
        // One of each aimed shape, for the mistakes whose witness is too long to store.
        ladder
            .witnesses
            .extend(aimed::<P>(0).take(super::search::shapes::<P>(Scope::Aimed).count()));
        ladder
    }
}
