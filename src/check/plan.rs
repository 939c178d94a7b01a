//! What a check is asked to do, and the stages in which it does it.

use std::time::Duration;

use super::budget::Budget;
use super::error::CheckError;
use super::oracle::Effort;
use crate::process::Limits;

pub struct CheckPlan<'a> {
    pub seed: u64,
    /// About how many inputs to try. Without it, the budget decides.
    pub cases: Option<usize>,
    pub budget: Budget,
    /// Whether the fault is to be shrunk and timed. If not, it ends the search at once.
    pub studies_faults: bool,
    /// Whether a wrong answer's run under the sanitizers is left to `sanitize_at_last`.
    pub puts_off_sanitizer: bool,
    /// Tried right after the examples. Each fits the description.
    pub given: Vec<String>,
    pub jobs: usize,
    pub limits: Limits,
    /// The longest that a reference is waited for.
    pub effort: Effort,
    /// Whether a wrong answer or a crash on this input is told of already, and so passes.
    pub is_excused: &'a (dyn Fn(&str) -> bool + Sync),
    /// Asked between runs.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
    pub progress: &'a (dyn Fn(Stage, u64, u64) + Sync),
    /// Is told of a small input on which the solution seems not to end, before the long wait.
    pub may_hang: &'a (dyn Fn(&str) + Sync),
    /// Is offered that wait, on the shrunk input. If it takes it over, the check goes on as if the
    /// run had timed out.
    pub presumes_hang: &'a (dyn Fn(&str) -> bool + Sync),
}

impl<'a> CheckPlan<'a> {
    pub fn excusing(&self, is_excused: &'a (dyn Fn(&str) -> bool + Sync)) -> Self {
        Self { is_excused, given: self.given.clone(), ..*self }
    }

    pub fn go_on(&self) -> Result<(), CheckError> {
        if (self.is_cancelled)() { Err(CheckError::Cancelled) } else { Ok(()) }
    }

    /// With a count of cases the report must not depend on the clock, which then only stops a
    /// runaway.
    pub fn time_allowed(&self, usual: Duration) -> Duration {
        if self.cases.is_some() { usual * 20 } else { usual }
    }
}

/// A part of the work, in order. `Given` to `Large` are the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    References,
    Building,
    Given,
    Tiny,
    Aimed,
    Random,
    Large,
    Shrinking,
    Timing,
    Profiling,
    Diagnosing,
    Watching,
    Editing,
}

impl Stage {
    pub fn id(self) -> &'static str {
        match self {
            Self::References => "references",
            Self::Building => "building",
            Self::Given => "given",
            Self::Tiny => "tiny",
            Self::Aimed => "aimed",
            Self::Random => "random",
            Self::Large => "large",
            Self::Shrinking => "shrinking",
            Self::Timing => "timing",
            Self::Profiling => "profiling",
            Self::Diagnosing => "diagnosing",
            Self::Watching => "watching",
            Self::Editing => "editing",
        }
    }
}
