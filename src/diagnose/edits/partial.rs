//! Edits that are no fix, but mend some failures and break nothing. A second edit may complete one.

use std::ops::ControlFlow::{Break, Continue};

use super::edit::{EditKind, LineEdit};
use super::fix::{ChangedLine, PartialFix};
use super::screen::{Baseline, FailuresLeft};
use crate::check::{CheckError, Judge, Verdict, sample};

/// A partial fix is held to so many inputs.
const WEIGHED_CASES: usize = 400;
/// It is shown if it mends so many of them, and this part of those that fail.
const LEAST_MENDED: usize = 10;
const LEAST_PERCENT: usize = 30;
/// How many that are not likely to hide a symptom get a search for a second edit.
const MOST_DIRECT: usize = 3;

pub struct FirstEdit {
    pub line: usize,
    pub may_hide_symptom: bool,
    /// With the edit made.
    pub text: String,
    pub left: FailuresLeft,
}

/// The best of each line. Those that may only hide a symptom have one place among them all, so that
/// they push out none that is likelier to be at a fault.
#[derive(Default)]
pub struct FirstEdits(Vec<FirstEdit>);

impl FirstEdits {
    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }

    /// The edit is kept if it leaves fewer.
    pub fn failures_to_beat(&self, edit: &LineEdit) -> usize {
        let may_hide_symptom = edit.kind.may_hide_symptom();
        let rivals =
            self.0.iter().filter(|kept| may_hide_symptom || kept.is_rival(edit.line, false));
        rivals.map(|kept| kept.left.count).min().unwrap_or(usize::MAX)
    }

    /// Tells whether it is now the best of those that are likely to be at a fault.
    pub fn keep(&mut self, edit: FirstEdit) -> bool {
        let (line, may_hide_symptom) = (edit.line, edit.may_hide_symptom);
        self.0.retain(|kept| !kept.is_rival(line, may_hide_symptom));
        self.0.push(edit);
        self.0.sort_by_key(|kept| (kept.may_hide_symptom, kept.left.count));
        !may_hide_symptom && self.0[0].line == line
    }

    /// The likeliest first.
    pub fn take(&mut self) -> Vec<FirstEdit> {
        let (hiding, mut direct): (Vec<_>, Vec<_>) =
            self.0.drain(..).partition(|kept| kept.may_hide_symptom);
        direct.truncate(MOST_DIRECT);
        direct.extend(hiding);
        direct
    }
}

impl FirstEdit {
    fn is_rival(&self, line: usize, may_hide_symptom: bool) -> bool {
        self.may_hide_symptom == may_hide_symptom && (may_hide_symptom || self.line == line)
    }
}

/// Any other edit that mends only some failures mostly does so by luck.
pub fn is_plain_slip(edit: &LineEdit) -> bool {
    match edit.kind {
        EditKind::Boundary | EditKind::OtherCell => true,
        EditKind::Constant | EditKind::FarConstant => edit.replacement.parse::<i64>().is_ok(),
        _ => false,
    }
}

/// `None` if the change breaks an input, or mends too few to mark a fault.
pub fn weigh(
    change: ChangedLine,
    edited: &Judge,
    baseline: &mut Baseline,
) -> Result<Option<PartialFix>, CheckError> {
    let inputs = sample(edited.problem(), edited.plan.seed.wrapping_add(1), WEIGHED_CASES);
    let (mut mended, mut failing) = (0, 0);
    let end = edited.visit_trials(inputs.into_iter(), baseline.terms, |input, trial| {
        let Some(trial) = trial else { return Ok(Continue(())) };
        let (passes, passed) = (trial.verdict == Verdict::Passed, !baseline.fails(&input)?);
        failing += usize::from(!passed);
        mended += usize::from(passes && !passed);
        let is_broken = passed && !passes;
        // The rest would be as slow, and tell no more.
        if is_broken || trial.verdict == Verdict::TimeLimit {
            return Ok(Break(is_broken));
        }
        Ok(Continue(()))
    })?;
    tracing::debug!(line = change.line, mended, failing, ?end, "weighed a partial fix");
    if end == Break(true) || mended < LEAST_MENDED || mended * 100 < failing * LEAST_PERCENT {
        return Ok(None);
    }
    Ok(Some(PartialFix { change, mended, failing }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::edits::fake::edits_of;

    #[test]
    fn only_a_bound_or_a_number_may_be_shown_as_part_of_the_way() {
        let text = "if n > 1: print('a', n)\n";
        let mut edits = edits_of(text);
        edits.retain(is_plain_slip);
        let texts: Vec<String> = edits.iter().map(|edit| edit.applied(text)).collect();
        let has = |old, new| texts.contains(&text.replace(old, new));
        assert!(has(">", ">=") && has("1", "2"));
        assert!(!has(">", "<") && !has("'a'", "'b'") && !has("n)", "n + 1)"));
    }
}
