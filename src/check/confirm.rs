//! Settles what an input comes to in an ordinary process, under the full limits.
//!
//! Such a run costs far more than a warm one, and a timeout costs the whole limit. So where it can,
//! it shrinks first, and confirms only the input that will be shown.

use super::error::Error;
use super::growth::{self, Growth};
use super::judge::{Judge, Trial};
use super::shrink::shrink;
use super::timeout;
use super::verdict::Verdict;

/// In bytes. A longer input that was given may well be meant to be slow.
const LARGEST_HANG: usize = 2000;

/// A trial, with the work that was done to settle it.
pub struct Outcome {
    pub trial: Trial,
    /// The input that was tried, if the trial's is a shrunk one.
    pub origin: Option<String>,
    /// Whether shrinking has been tried in full.
    pub is_shrunk: bool,
    /// Measured when a large input took too long.
    pub growth: Option<Growth>,
}

impl From<Trial> for Outcome {
    fn from(trial: Trial) -> Self {
        Self { trial, origin: None, is_shrunk: false, growth: None }
    }
}

impl Outcome {
    pub fn first_input(&self) -> &str {
        self.origin.as_ref().unwrap_or(&self.trial.input)
    }
}

/// Each method gives `None` for an input that is skipped.
pub struct Confirmer<'a> {
    judge: &'a Judge<'a>,
    /// Whether to take a timeout on a small input for an endless loop. One wrong guess ends that.
    expects_hangs: bool,
    /// Whether to shrink a warm failure before it is confirmed. One false alarm ends that.
    trusts_warm: bool,
}

impl<'a> Confirmer<'a> {
    pub fn new(judge: &'a Judge<'a>) -> Self {
        let studies_faults = judge.plan.studies_faults;
        Self { judge, expects_hangs: studies_faults, trusts_warm: studies_faults }
    }

    /// A generated input that has failed under the short limit.
    pub fn small(&mut self, suspect: Trial) -> Result<Option<Outcome>, Error> {
        match suspect.verdict {
            Verdict::TimeLimit if self.expects_hangs => self.watch_for_hang(&suspect.input),
            Verdict::WrongAnswer | Verdict::RuntimeError
                if suspect.run.is_warm && self.trusts_warm =>
            {
                self.shrink_and_confirm(suspect)
            }
            _ => Ok(self.judge.rerun(suspect)?.map(Outcome::from)),
        }
    }

    /// An example, or an input of the user's.
    pub fn given(&mut self, input: &str) -> Result<Option<Outcome>, Error> {
        // A draft's own example is certain, where a smaller input may not be.
        let may_shrink = input.len() <= LARGEST_HANG && !self.judge.problem().is_draft;
        match self.expects_hangs && may_shrink {
            true => self.watch_for_hang(input),
            false => Ok(self.judge.fresh(input)?.map(Outcome::from)),
        }
    }

    /// With nothing running beside it, so that its time is true.
    pub fn large(&self, input: &str) -> Result<Option<Outcome>, Error> {
        let judge = self.judge;
        let Some(mut trial) = judge.fresh(input)? else { return Ok(None) };
        if trial.verdict != Verdict::TimeLimit || !judge.plan.studies_faults {
            return Ok(Some(trial.into()));
        }
        let growth = growth::measure(judge, input)?;
        // A run near the limit may have been unlucky.
        if !growth.exceeds(judge.plan.limits.cpu * growth::NEAR_LIMIT) {
            trial = judge.fresh(input)?.unwrap_or(trial);
        }
        let growth = Some(growth).filter(|_| trial.verdict == Verdict::TimeLimit);
        Ok(Some(Outcome { growth, ..trial.into() }))
    }

    fn shrink_and_confirm(&mut self, suspect: Trial) -> Result<Option<Outcome>, Error> {
        let trial = self.judge.rerun(shrink(self.judge, suspect.clone(), &|_| true)?)?;
        self.trusts_warm = trial.as_ref().is_some_and(|trial| trial.verdict == suspect.verdict);
        Ok(trial.map(|trial| match self.trusts_warm {
            true => Outcome { origin: Some(suspect.input), is_shrunk: true, ..trial.into() },
            false => trial.into(),
        }))
    }

    fn watch_for_hang(&mut self, input: &str) -> Result<Option<Outcome>, Error> {
        let trial = self.judge.fresh_within(input, timeout::patience(self.judge))?;
        let Some(suspect) = trial.clone().filter(|trial| !trial.is_confirmed) else {
            return Ok(trial.map(Outcome::from));
        };
        self.expects_hangs = false;
        Ok(timeout::settle(self.judge, suspect)?.map(|trial| {
            let origin = (trial.input != input).then(|| input.to_owned());
            Outcome { origin, ..trial.into() }
        }))
    }
}
