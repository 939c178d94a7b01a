//! From a search's first fault to what is reported, and how firmly.
//!
//! Its caller takes the steps, so that it can show the counterexample, and have it diagnosed,
//! before the inquiry is closed.

use std::time::Duration;

use super::advice::advice;
use super::confirm::Settled;
use super::counterexample::{counterexample, has_doubts, leaks_state};
use super::earned::{is_reference_mute, weigh_pass};
use super::error::CheckError;
use super::execute::Execute;
use super::findings::{Failure, Findings};
use super::hint::Hint;
use super::judge::{Judge, Trial};
use super::plan::Stage;
use super::search::{SearchResult, search};
use super::shrink::shrink;
use super::verdict::Verdict;
use crate::problem::Leniency;

/// The most failures that one report holds.
pub const MOST_FAILURES: usize = 3;
/// For a run whose outcome is only a hint.
const HINT_LIMIT: Duration = Duration::from_secs(1);

/// What a diagnosis makes of a failure.
#[derive(Default)]
pub struct Explanation {
    /// They take its place.
    pub failures: Vec<Failure>,
    /// Rule ids, the likeliest first.
    pub suspects: Vec<&'static str>,
    pub mistakes: Vec<&'static str>,
}

/// A whole search, less a fault that only a mute reference makes one.
pub fn find_fault(judge: &Judge) -> Result<SearchResult, CheckError> {
    let mut search = search(judge)?;
    if let Some(fault) = &search.fault
        && is_reference_mute(judge, &fault.trial)?
    {
        tracing::debug!("dropped the fault: the references print nothing, whatever the input");
        search.fault = None;
        search.blemish = None;
        search.compared = 0;
    }
    Ok(search)
}

/// The solution with the judge's 64-bit `long`, if the fault comes of this system's narrower one.
pub fn widened_if_it_matters(
    judge: &Judge,
    search: &SearchResult,
) -> Result<Option<Box<dyn Execute>>, CheckError> {
    let Some(fault) = &search.fault else { return Ok(None) };
    let Some(wide) = judge.solution().with_wide_long() else { return Ok(None) };
    let again = Judge::new(&*wide, judge.oracle, judge.plan).fresh(&fault.trial.input)?;
    match again {
        Some(trial) if trial.verdict != fault.trial.verdict => Ok(Some(wide)),
        _ => Ok(None),
    }
}

pub struct Inquiry<'a> {
    judge: &'a Judge<'a>,
    findings: Findings,
    /// The first input whose answer is right, but printed wrongly.
    blemish: Option<Trial>,
    /// Whether it crashed or printed nothing on one of the page's examples.
    is_lost_on_example: bool,
}

impl<'a> Inquiry<'a> {
    /// Shrinks the search's fault or, with none, weighs the pass.
    pub fn open(judge: &'a Judge<'a>, mut search: SearchResult) -> Result<Self, CheckError> {
        let findings = Findings {
            tried: search.tried.clone(),
            is_exhaustive: search.is_exhaustive,
            heaviest: search.heaviest,
            ..Findings::new(judge.plan.seed, judge.plan.limits)
        };
        let blemish = search.blemish.clone();
        let mut inquiry = Self { judge, findings, blemish, is_lost_on_example: false };
        match search.fault.take() {
            Some(fault) => inquiry.add_fault(fault)?,
            None => weigh_pass(judge, &search, &mut inquiry.findings)?,
        }
        inquiry.weigh()?;
        Ok(inquiry)
    }

    fn add_fault(&mut self, fault: Settled) -> Result<(), CheckError> {
        let problem = self.judge.problem();
        let first_input = fault.first_input();
        let example = problem.examples.iter().position(|example| example.input == first_input);
        if example.is_some() && self.is_written_for_other_form(first_input)? {
            self.findings.hints.push(Hint::OtherForm);
            self.findings.failures.push(Failure::bare(fault.trial));
            return Ok(());
        }

        let mut failure = counterexample(self.judge, &fault)?;
        if let Some(index) = example {
            self.is_lost_on_example = fault.trial.verdict == Verdict::RuntimeError
                || fault.trial.run.output.trim().is_empty();
            if failure.trial.input != first_input {
                self.findings.hints.push(Hint::FailsExample(index + 1));
            }
        }
        if leaks_state(self.judge, &failure.trial)? {
            self.findings.hints.push(Hint::StateLeaks);
        }
        if failure.is_slow() && self.is_slowness_accepted() {
            failure.judge_accepts = true;
            self.findings.hints.push(Hint::JudgeIsLenient);
        }
        self.findings.failures.push(failure);
        Ok(())
    }

    fn is_slowness_accepted(&self) -> bool {
        match self.judge.problem().leniency {
            None => false,
            Some(Leniency::LargestInputs) => true,
            // The first large input is the ordinary one.
            Some(Leniency::WorstCases) => {
                self.findings.tried.iter().any(|&(stage, count)| stage == Stage::Large && count > 1)
            }
        }
    }

    fn is_written_for_other_form(&self, example: &str) -> Result<bool, CheckError> {
        let Some(other) = &self.judge.problem().extras.other_form else { return Ok(false) };
        let input = (other.input)(example);
        let output = self.judge.output_on(&input, HINT_LIMIT)?;
        Ok((other.is_answered)(&input, &output))
    }

    /// What is known so far.
    pub fn findings(&mut self) -> &mut Findings {
        &mut self.findings
    }

    /// Whether it has a failure whose cause is yet to be found.
    pub fn has_counterexample(&self) -> bool {
        !self.findings.failures.is_empty() && !self.findings.hints.contains(&Hint::OtherForm)
    }

    /// Runs the counterexample under the sanitizers, where the language has them.
    pub fn sanitize(&mut self) {
        let Some(failure) = self.findings.failures.pop() else { return };
        let mut failure = failure.sanitized(self.judge);
        if failure.crash_site.is_some() {
            // How its time grows, or that it loops, is only what follows from that.
            failure.hangs = false;
            failure.growth = None;
        }
        self.findings.failures.push(failure);
    }

    /// The counterexample, unless it has several cases or fails by chance. A model of the rules
    /// says nothing of those.
    pub fn failure_to_explain(&self) -> Option<Failure> {
        let failure = self.findings.failures.first()?;
        let has_several = !self.judge.problem().separate_cases(&failure.trial.input).is_empty();
        if has_several || failure.trial.varies {
            return None;
        }
        Some(failure.clone())
    }

    /// For when another failure takes the place of the one that was shrunk from an example.
    pub fn forget_example(&mut self) {
        self.findings.hints.retain(|hint| !matches!(hint, Hint::FailsExample(_)));
    }

    /// Puts what a diagnosis made of the counterexample in its place.
    pub fn take_in(&mut self, explanation: Explanation) -> Result<(), CheckError> {
        let has_advice = match self.findings.failures.first() {
            Some(failure) => advice(self.judge, failure)?.is_some(),
            None => false,
        };
        self.forget_example();
        let findings = &mut self.findings;
        findings.failures = explanation.failures;
        findings.suspects = explanation.suspects;
        findings.mistakes = explanation.mistakes;
        findings.has_tried_rules = true;
        let is_unexplained =
            !has_advice && findings.suspects.is_empty() && findings.mistakes.is_empty();
        if self.is_lost_on_example && is_unexplained && findings.verdict() != Verdict::TimeLimit {
            findings.hints.push(Hint::FailsSample);
        }
        Ok(())
    }

    pub fn close(mut self) -> Result<Findings, CheckError> {
        if let Some(blemish) = self.blemish.take() {
            let failure = Failure::bare(shrink(self.judge, blemish)?);
            if self.findings.verdict() == Verdict::TimeLimit {
                // Printing may itself be what takes the time, so it is to be mended first.
                self.findings.failures.insert(0, failure);
            } else {
                self.findings.failures.push(failure);
            }
        }
        self.findings.failures.truncate(MOST_FAILURES);
        self.weigh()?;
        Ok(self.findings)
    }

    /// Adds what is known at once of each failure's cause, and how far it can be believed.
    fn weigh(&mut self) -> Result<(), CheckError> {
        let judge = self.judge;
        self.findings.skips = judge.skips();
        for failure in &mut self.findings.failures {
            weigh_failure(judge, failure)?;
        }
        Ok(())
    }
}

/// For the failures whose run under the sanitizers was put off. Tells whether they find anything.
pub fn sanitize_at_last(judge: &Judge, findings: &mut Findings) -> Result<bool, CheckError> {
    let mut has_found = false;
    for failure in findings.failures.iter_mut().filter(|failure| failure.awaits_sanitizer) {
        failure.awaits_sanitizer = false;
        failure.crash_site = judge.solution().sanitize(&failure.trial.input, judge.plan.limits);
        if failure.crash_site.is_some() {
            failure.advice = advice(judge, failure)?;
            has_found = true;
        }
    }
    Ok(has_found)
}

pub(super) fn weigh_failure(judge: &Judge, failure: &mut Failure) -> Result<(), CheckError> {
    failure.advice = advice(judge, failure)?;
    let is_example = judge.problem().is_example(&failure.trial.input);
    failure.is_uncertain = failure.trial.verdict.is_fault() && has_doubts(judge) && !is_example;
    Ok(())
}

#[cfg(test)]
mod tests;
