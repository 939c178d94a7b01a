//! What a check found. The reports only draw this.

use std::time::Duration;

use super::{Growth, Verdict};
use crate::messages::Message;
use crate::problem::Checkable;
use crate::runner::Limits;

/// A part of the work, in order. The first five are the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Given,
    Tiny,
    Aimed,
    Random,
    Large,
    Shrinking,
    Timing,
    Diagnosing,
}

impl Stage {
    pub fn id(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Tiny => "tiny",
            Self::Aimed => "aimed",
            Self::Random => "random",
            Self::Large => "large",
            Self::Shrinking => "shrinking",
            Self::Timing => "timing",
            Self::Diagnosing => "diagnosing",
        }
    }
}

pub struct Findings<P: Checkable> {
    pub seed: u64,
    pub limits: Limits,
    /// Distinct inputs, for each stage of the search that began.
    pub tried: Vec<(Stage, usize)>,
    /// The one that gives the verdict first.
    pub failures: Vec<Failure<P>>,
    /// Rule ids, the likeliest first.
    pub suspects: Vec<&'static str>,
    pub mistakes: Vec<&'static str>,
    /// Advice that belongs to no one failure.
    pub hints: Vec<Message>,
    pub heaviest: Usage,
}

impl<P: Checkable> Findings<P> {
    pub fn new(seed: u64, limits: Limits) -> Self {
        Self {
            seed,
            limits,
            tried: Vec::new(),
            failures: Vec::new(),
            suspects: Vec::new(),
            mistakes: Vec::new(),
            hints: Vec::new(),
            heaviest: Usage::default(),
        }
    }

    pub fn uncompiled(seed: u64, limits: Limits, compiler_says: String) -> Self {
        let failure = Failure { stderr: compiler_says, ..Failure::bare(Verdict::CompileError) };
        Self { failures: vec![failure], ..Self::new(seed, limits) }
    }

    pub fn verdict(&self) -> Verdict {
        self.failures.first().map_or(Verdict::Passed, |failure| failure.verdict)
    }

    pub fn cases(&self) -> usize {
        self.tried.iter().map(|(_, count)| count).sum()
    }
}

/// The most that any one ordinary run took.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_bytes: Option<u64>,
}

pub struct Failure<P: Checkable> {
    pub verdict: Verdict,
    /// One game; several only in the many-games form, and none for a compile error.
    pub games: Vec<P::Game>,
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// A traceback, or the compiler's words.
    pub stderr: String,
    /// The exit status or signal of a crash.
    pub ending: Option<Message>,
    /// What the sanitizers say about a crash.
    pub crash_site: Option<String>,
    /// A timeout on an input too small for slowness to explain.
    pub hangs: bool,
    pub growth: Option<Growth>,
    pub cause: Option<Cause<P>>,
    pub turn: Option<Turns>,
}

impl<P: Checkable> Failure<P> {
    pub fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            games: Vec::new(),
            input: String::new(),
            expected: String::new(),
            actual: String::new(),
            stderr: String::new(),
            ending: None,
            crash_site: None,
            hangs: false,
            growth: None,
            cause: None,
            turn: None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Turns {
    /// The fewest turns after which the program's answer is wrong.
    pub departs: usize,
    /// The first turn in which the cause acts, which may be earlier.
    pub parts: usize,
}

pub enum Cause<P: Checkable> {
    Mistake {
        id: &'static str,
        form: &'static str,
        rules: &'static [&'static str],
        evidence: Evidence,
        /// Rules that give the program's very output, where the mistake has an exact model.
        followed: Option<P::Rules>,
    },
    Suspect {
        rule: &'static str,
        /// Completes "inputs where ...".
        event: Message,
        evidence: Evidence,
        /// The evidence is strong, and no other rule's comes close. Anything less is a hint.
        is_firm: bool,
    },
}

impl<P: Checkable> Cause<P> {
    pub fn rules_followed(&self) -> Option<&P::Rules> {
        match self {
            Self::Mistake { followed, .. } => followed.as_ref(),
            Self::Suspect { .. } => None,
        }
    }
}

/// How the program did on the inputs that have something, and on those that do not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Evidence {
    pub with: usize,
    pub wrong_with: usize,
    pub without: usize,
    pub wrong_without: usize,
}

impl Evidence {
    /// Counts (has it, is wrong) pairs.
    pub fn of(inputs: impl Iterator<Item = (bool, bool)>) -> Self {
        let mut evidence = Self::default();
        for (has, is_wrong) in inputs {
            let Self { with, wrong_with, without, wrong_without } = &mut evidence;
            let (all, wrong) = if has { (with, wrong_with) } else { (without, wrong_without) };
            *all += 1;
            *wrong += usize::from(is_wrong);
        }
        evidence
    }

    /// Most inputs that have it fail, and few of the others.
    pub fn is_strong(&self) -> bool {
        self.wrong_with >= 8
            && self.wrong_with * 5 >= self.with * 4
            && self.wrong_without * 4 <= self.without
    }
}
