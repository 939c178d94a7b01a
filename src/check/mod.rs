//! Finds the smallest input that breaks a solution, and the rule that it gets wrong.
//!
//! ```text
//! search -> shrink -> diagnose -> shrink again, once for each cause -> Findings
//! ```
//!
//! Nothing here knows a problem by name.

mod diagnose;
mod findings;
mod growth;
mod judge;
mod ladder;
mod novelty;
mod search;
mod shrink;
mod verdict;

use std::time::Duration;

pub use findings::{Cause, Evidence, Failure, Findings, Stage};
pub use growth::{Growth, Order};
pub use verdict::Verdict;

use crate::messages::Message;
use crate::problem::Checkable;
use crate::runner::{Limits, Program};
use diagnose::Diagnosed;
use judge::{Judge, Trial};
use search::Search;

/// The most failures that one report holds.
const MOST_FAILURES: usize = 3;
/// A pass on fewer inputs comes with a warning.
const FEW_CASES: usize = 500;

pub struct Plan<'a, P: Checkable> {
    pub seed: u64,
    /// About how many inputs to try. Without it, the clock decides.
    pub cases: Option<usize>,
    /// Tried right after the samples.
    pub given: Vec<Vec<P::Game>>,
    pub jobs: usize,
    pub limits: Limits,
    pub batch: bool,
    /// Whether the solution has changed since it was built, which ends the check with an error.
    pub is_outdated: &'a (dyn Fn() -> bool + Sync),
    pub progress: &'a (dyn Fn(Stage, u64, u64) + Sync),
}

impl<P: Checkable> Plan<'_, P> {
    /// With a count of cases the report must not depend on the clock, which then only stops a runaway.
    fn patience(&self, usual: Duration) -> Duration {
        if self.cases.is_some() { usual * 20 } else { usual }
    }
}

/// An error means that banrye could not run the program.
pub fn check<P: Checkable>(program: &Program, plan: &Plan<'_, P>) -> Result<Findings<P>, Message> {
    let judge = Judge::new(program, plan, plan.batch);
    let search = search::run(&judge, plan)?;
    if let Some(found) = &search.fault
        && let Some(wide) = program.with_wide_long()
        && Judge::new(&wide, plan, plan.batch).fresh(found.games.clone())?.verdict != found.verdict
    {
        let mut findings = check(&wide, plan)?;
        findings.hints.insert(0, t!("check-narrow-long"));
        return Ok(findings);
    }

    let Search { tried, fault, chatter, growth, heaviest } = search;
    let mut findings = Findings { tried, heaviest, ..Findings::new(plan.seed, plan.limits) };
    if let Some(found) = fault {
        if let Some(hint) = other_form_fits(program, plan, &found)? {
            findings.hints.push(hint);
            findings.failures.push(judge.failure(found));
            return Ok(findings);
        }
        let is_lost = is_sample(&found)
            && (found.verdict == Verdict::RuntimeError || found.run.output.trim().is_empty());
        investigate(&judge, plan, found, growth, &mut findings)?;
        if is_lost && findings.suspects.is_empty() && findings.verdict() != Verdict::TimeLimit {
            findings.hints.push(t!("check-fails-sample", problem = P::ID));
        }
    } else if plan.cases.is_none() && findings.cases() < FEW_CASES {
        findings.hints.push(t!("check-few-cases"));
    }
    if let Some(chatter) = chatter {
        let failure = judge.failure(shrink::run(&judge, plan, chatter, &|_| true)?);
        // Printing may itself be what takes the time, so it is to be mended first.
        let is_slow = findings.verdict() == Verdict::TimeLimit;
        findings.failures.insert(if is_slow { 0 } else { findings.failures.len() }, failure);
    }
    findings.failures.truncate(MOST_FAILURES);
    Ok(findings)
}

fn is_sample<P: Checkable>(trial: &Trial<P>) -> bool {
    trial.games.iter().all(|game| P::SAMPLES.contains(&P::write(game).as_str()))
}

/// Advice for a program that was written for one game and given many, or the reverse.
fn other_form_fits<P: Checkable>(
    program: &Program,
    plan: &Plan<'_, P>,
    found: &Trial<P>,
) -> Result<Option<Message>, Message> {
    if P::READ_BATCH.is_none() || !is_sample(found) {
        return Ok(None);
    }
    let other = Judge::new(program, plan, !plan.batch).brisk_and_fresh(found.games.clone())?;
    let is_numbered = |trial: &Trial<P>| {
        trial.run.output.lines().any(|line| line.trim_start().starts_with("#1 "))
    };
    Ok(match plan.batch {
        false => is_numbered(&other).then(|| t!("check-try-batch")),
        true => (other.verdict == Verdict::Passed).then(|| t!("check-try-without-batch")),
    })
}

/// Turns the first failure into one small failure for each cause.
fn investigate<P: Checkable>(
    judge: &Judge<'_, P>,
    plan: &Plan<'_, P>,
    found: Trial<P>,
    mut growth: Option<Growth>,
    findings: &mut Findings<P>,
) -> Result<(), Message> {
    let first = found.games.clone();
    let found = if growth.is_some() { found } else { shrink::run(judge, plan, found, &|_| true)? };
    if found.games.len() > 1 {
        let failure = judge.failure(found);
        findings.hints.extend(leaks_state(&failure).then(|| t!("check-state-leaks")));
        findings.failures.push(failure);
        return Ok(());
    }
    let hangs = hangs(judge, &found, found.games != first);
    let is_slow = found.verdict == Verdict::TimeLimit && !hangs;
    if is_slow && growth.is_none() {
        growth = Some(growth::measure(judge, plan, &found.games[0])?);
    }

    let diagnosis = diagnose::run(judge, plan, &found, hangs)?;
    let mut is_explained = false;
    for Diagnosed { cause, example, is_shown_by } in diagnosis.causes {
        // Confirming another hang would take the whole time limit again.
        let small = match hangs && is_shown_by(&found.games[0]) {
            true => found.clone(),
            false => shrink::run(judge, plan, example, &*is_shown_by)?,
        };
        let Some(small) = judge.confirmed(small)? else { continue };
        is_explained |=
            !is_slow && (small.verdict == found.verdict || is_shown_by(&found.games[0]));
        let turn = deciding_turn(judge, &small, cause.rules_followed())?;
        findings.failures.push(Failure {
            cause: Some(cause),
            turn,
            hangs: small.verdict == Verdict::TimeLimit,
            ..judge.failure(small)
        });
    }
    if !is_explained {
        let turn = if is_slow { None } else { deciding_turn(judge, &found, None)? };
        findings.failures.push(Failure { growth, turn, hangs, ..judge.failure(found) });
    }
    (findings.suspects, findings.mistakes) = (diagnosis.suspects, diagnosis.mistakes);
    Ok(())
}

/// Whether a timeout is an endless loop and not mere slowness: it happens on the smallest
/// size of game, or on the next and there outlasts the short limit many times over.
fn hangs<P: Checkable>(judge: &Judge<'_, P>, found: &Trial<P>, has_shrunk: bool) -> bool {
    let sizes = P::timing_series(&found.games[0]).len();
    let is_far_over = has_shrunk && judge.limits.cpu >= judge.brisk().cpu * 5;
    found.verdict == Verdict::TimeLimit && (sizes <= 1 || sizes == 2 && is_far_over)
}

/// Whether a run of many games crashed or got an answer wrong, rather than its form or its time.
fn leaks_state<P: Checkable>(failure: &Failure<P>) -> bool {
    let answers = |text: &str| {
        let lines = text.lines().filter(|line| line.starts_with('#'));
        lines
            .filter_map(|line| line.split_whitespace().last().map(str::to_owned))
            .collect::<Vec<_>>()
    };
    let (expected, actual) = (answers(&failure.expected), answers(&failure.actual));
    let has_wrong_answer = expected.len() == actual.len() && expected != actual;
    failure.verdict == Verdict::RuntimeError
        || failure.verdict == Verdict::WrongAnswer && has_wrong_answer
}

/// For a game played in turns: where the program's answer first departs, and where the cause first acts.
fn deciding_turn<P: Checkable>(
    judge: &Judge<'_, P>,
    trial: &Trial<P>,
    followed: Option<&P::Rules>,
) -> Result<Option<findings::Turns>, Message> {
    let game = &trial.games[0];
    let Some(beginnings) = P::beginnings(game) else { return Ok(None) };
    let mut departs = 1;
    judge.each(beginnings.into_iter().map(|game| vec![game]), |trial| {
        departs += usize::from(!trial.verdict.is_fault());
        Ok(!trial.verdict.is_fault())
    })?;
    let parts = followed.and_then(|rules| P::parting_turn(rules, game));
    Ok(Some(findings::Turns { departs, parts: parts.unwrap_or(departs).min(departs) }))
}
