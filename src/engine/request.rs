//! What a front end asks for.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use super::name::ProblemName;
use crate::languages::Language;
use crate::runner::Solution;

pub const DEFAULT_SEED: u64 = 1;

#[derive(Clone)]
pub struct Request {
    /// With none, the solution's file and what lies around it must tell.
    pub problem: Option<ProblemName>,
    /// Whether the problem is in the exam's form, with many cases to an input.
    pub is_batch: bool,
    /// Whether a solution that turns out to be written for the other form is checked in that.
    pub follows_form: bool,
    /// Further references.
    pub against: Vec<PathBuf>,
    pub solutions: Solutions,
    /// Without it, each solution's name or its text tells.
    pub language: Option<Language>,
    /// Files of inputs, which are tried right after the examples.
    pub inputs: Vec<PathBuf>,
    pub seed: u64,
    /// About how many inputs to try. Without it, the time decides.
    pub cases: Option<NonZero<usize>>,
    pub jobs: Option<NonZero<usize>>,
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    pub uses_pypy: bool,
    pub depth: Depth,
}

#[derive(Clone)]
pub enum Solutions {
    One(Solution),
    /// Files, and folders of them.
    Group(Vec<PathBuf>),
}

/// How much is to be told of a failure. Each includes those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Counterexample,
    Cause,
    Line,
    /// How the line is to change, which is a spoiler.
    Change,
}

impl Request {
    /// With the usual settings.
    pub fn new(problem: Option<ProblemName>, solutions: Solutions) -> Self {
        Self {
            problem,
            is_batch: false,
            follows_form: false,
            against: Vec::new(),
            solutions,
            language: None,
            inputs: Vec::new(),
            seed: DEFAULT_SEED,
            cases: None,
            jobs: None,
            time_limit: None,
            memory_megabytes: None,
            uses_pypy: false,
            depth: Depth::Line,
        }
    }

    /// Whether it names folders and no problem, so that each file goes by its own.
    pub fn is_of_many_problems(&self) -> bool {
        let is_group = matches!(self.solutions, Solutions::Group(_));
        is_group && self.problem.is_none() && self.solutions.paths().iter().all(|it| it.is_dir())
    }
}

impl Solutions {
    /// The files and folders that were named.
    pub fn paths(&self) -> &[PathBuf] {
        match self {
            Self::One(Solution::File(file)) => std::slice::from_ref(file),
            Self::One(_) => &[],
            Self::Group(paths) => paths,
        }
    }
}
