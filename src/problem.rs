//! What the command line needs to know about a problem.

use std::fmt::Debug;
use std::hash::Hash;

use crate::input::ReadError;
use crate::limits::{Excess, Limit};

/// Reads, writes, limits and solves.
pub trait Problem: 'static {
    /// Valid by construction: inside the engine's limits.
    type Game: Clone + Debug + Eq + Hash + Send + Sync;

    const ID: &'static str;
    const OTHER_NAMES: &'static [&'static str];
    /// Rule ids, in the order in which the rules apply.
    const RULES: &'static [&'static str];
    const LIMITS: &'static [&'static Limit];
    /// The problem page's inputs, in the plain text form.
    const SAMPLES: &'static [&'static str];
    /// Reads the exam's many-games form, for a problem that has one.
    const READ_BATCH: Option<ReadBatch<Self::Game>> = None;

    /// Reads one game, in any form that people paste.
    fn read(text: &str) -> Result<Self::Game, ReadError>;
    /// The plain text form.
    fn write(game: &Self::Game) -> String;
    fn beyond_judge(game: &Self::Game) -> Option<Excess>;
    /// Exactly what the judge expects.
    fn solve(game: &Self::Game) -> String;
}

pub type ReadBatch<Game> = fn(&str) -> Result<Vec<Game>, ReadError>;

/// How the judge hands an input to a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Stdin,
    Function(Signature),
}

/// A function that returns an integer. Its arguments are the numbers of the
/// plain text form in order; a list takes all that are left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Signature {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Parameter)],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    Int,
    IntList,
}
