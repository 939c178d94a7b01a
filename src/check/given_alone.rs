//! Runs a solution on given inputs alone, and tells how it did on each.

use super::error::CheckError;
use super::findings::{Failure, Findings};
use super::growth_test::test_growth;
use super::inquiry::weigh_failure;
use super::judge::{Judge, Trial};
use super::plan::Stage;
use super::verdict::Verdict;

/// An input that turns out to be illegal is among neither the failures nor the passes.
pub fn try_given(judge: &Judge) -> Result<Findings, CheckError> {
    let plan = judge.plan;
    let mut findings = Findings::new(plan.seed, plan.limits);
    for (done, input) in plan.given.iter().enumerate() {
        (plan.progress)(Stage::Given, done as u64, plan.given.len() as u64);
        let Some(trial) = as_at_the_judge(judge, input)? else { continue };
        if trial.verdict == Verdict::Passed {
            match failure_by_growth(judge, input)? {
                Some(failure) => findings.failures.push(failure),
                None => findings.passes.push(trial),
            }
            continue;
        }
        let mut failure = Failure::bare(trial);
        weigh_failure(judge, &mut failure)?;
        findings.failures.push(failure);
    }
    Ok(findings)
}

/// The input that stands for such a failure passes by itself, and would be called mended.
fn failure_by_growth(judge: &Judge, input: &str) -> Result<Option<Failure>, CheckError> {
    match &judge.problem().growth_test {
        Some(test) if (test.worst_case)(test.largest) == input => test_growth(judge),
        _ => Ok(None),
    }
}

/// With the judge's 64-bit `long`, if it fails with this system's narrower one.
fn as_at_the_judge(judge: &Judge, input: &str) -> Result<Option<Trial>, CheckError> {
    let trial = judge.fresh(input)?;
    if trial.as_ref().is_some_and(|trial| trial.verdict.is_fault())
        && let Some(wide) = judge.solution().with_wide_long()
    {
        return Judge::new(&*wide, judge.oracle, judge.plan).fresh(input);
    }
    Ok(trial)
}
