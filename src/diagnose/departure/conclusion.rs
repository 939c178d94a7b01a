//! From the end of a walk to the departure that is told.

use super::coverage::Coverage;
use super::found::{Departure, Discrepancy, HowItDeparts, Source};
use super::mismatch::Mismatch;
use super::unseen;
use super::walk::WalkEnd;
use crate::check::{CheckError, Trial, Verdict};
use crate::problem::journal::{Journal, Term};

pub struct Walked<'a> {
    pub journal: &'a Journal,
    /// The same game as the named mistake plays it.
    pub mistaken: Option<&'a Journal>,
    pub end: WalkEnd<'a>,
    pub coverage: Coverage<'a>,
}

/// `source` finds the line that wrote what differs, which takes another run.
pub fn draw(
    walked: Walked,
    trial: &Trial,
    source: impl FnOnce(&Mismatch) -> Result<Source, CheckError>,
) -> Result<Option<Departure>, CheckError> {
    let journal = walked.journal;
    if let Some((moment, mut found)) = walked.earlier_by_mistake() {
        if let WalkEnd::Mismatch(mismatch) = &walked.end
            && mismatch.shows(&found)
        {
            found.source = source(mismatch)?;
        }
        return Ok(Some(departure(journal, moment, HowItDeparts::Differs(Box::new(found)))));
    }

    let moment = walked.end.moment();
    let unseen_decision = walked.unseen_decision();
    let mut unfollowed = walked.coverage.unfollowed_before(moment);
    unfollowed.retain(|&phase| Some(phase) != unseen_decision);
    // With other phases unseen too, the difference more often comes of one of those.
    if unseen_decision.is_some() && !unfollowed.is_empty() {
        return Ok(None);
    }
    let how = match walked.end {
        WalkEnd::Mismatch(mismatch) => {
            let source = source(&mismatch)?;
            let Mismatch { expected, actual, axis, part, .. } = *mismatch;
            HowItDeparts::Differs(Box::new(Discrepancy { source, expected, actual, axis, part }))
        }
        // Its stack trace says better where it stopped.
        WalkEnd::Other(..) if trial.verdict == Verdict::RuntimeError => return Ok(None),
        WalkEnd::Other(_, how) => how,
    };
    Ok(Some(Departure { unseen_decision, unfollowed, ..departure(journal, moment, how) }))
}

impl Walked<'_> {
    fn earlier_by_mistake(&self) -> Option<(usize, Discrepancy)> {
        let end = self.end.moments_passed();
        unseen::first_difference(self.journal, self.mistaken?, &self.coverage, end)
    }

    /// One that the named mistake leaves as it is has no part in the difference.
    fn unseen_decision(&self) -> Option<Term> {
        let WalkEnd::Mismatch(mismatch) = &self.end else { return None };
        let index = self.coverage.unseen_decision_before(mismatch.moment)?;
        let decision = &self.journal.moments[index];
        let is_kept = self.mistaken.is_some_and(|it| it.moments.get(index) == Some(decision));
        (!is_kept).then_some(decision.branch)
    }
}

/// The journal's opening is here no longer a phase.
fn departure(journal: &Journal, moment: usize, how: HowItDeparts) -> Departure {
    let mut journal = journal.clone();
    journal.moments.remove(0);
    let moment = moment.checked_sub(1);
    Departure { journal, moment, how, unseen_decision: None, unfollowed: Vec::new() }
}
