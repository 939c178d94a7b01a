//! Goes through the counterexample's facts in order, to the first that no mirror shows.

use super::astray;
use super::coverage::Coverage;
use super::evidence::{FactEvidence, MirroredRun};
use super::found::HowItDeparts;
use super::mirror::{Learnt, Trust};
use super::mismatch::Mismatch;
use super::recording::{Recording, Store};
use crate::problem::journal::Journal;

pub enum WalkEnd<'a> {
    Mismatch(Box<Mismatch<'a>>),
    /// At this moment.
    Other(usize, HowItDeparts),
}

impl WalkEnd<'_> {
    pub fn moment(&self) -> usize {
        match self {
            Self::Mismatch(mismatch) => mismatch.moment,
            Self::Other(moment, _) => *moment,
        }
    }

    /// How many showed no difference.
    pub fn moments_passed(&self) -> usize {
        match self {
            Self::Other(last, HowItDeparts::PlaysOn | HowItDeparts::OnlyInAnswer) => last + 1,
            _ => self.moment(),
        }
    }
}

/// By the sure mirrors. Each kind of lesser ones may move it earlier, and so may a variable that has
/// gone astray. `None` if nothing is sure.
pub fn first_difference<'a>(
    store: &Store,
    learnt: &Learnt,
    recording: &Recording,
    journal: &'a Journal,
) -> Option<(WalkEnd<'a>, Coverage<'a>)> {
    let mut sure = MirroredRun::new(store, &learnt.sure, recording, journal);
    let (mut end, mut coverage) = walk(&sure, |_| true);
    for (trust, mirrors) in learnt.lesser() {
        let run = MirroredRun::new(store, mirrors, recording, journal);
        let known = match &end {
            Some(WalkEnd::Mismatch(mismatch)) => Some(mismatch.moment),
            _ if trust == Trust::Likely => None,
            _ => continue,
        };
        let is_credible = |evidence: &FactEvidence| {
            let may_be_kept_elsewhere = trust == Trust::Faint && evidence.only_leaves_out();
            !coverage.vouches_for(&evidence.wanted)
                && !may_be_kept_elsewhere
                && !evidence.is_only_ahead()
        };
        let (Some(WalkEnd::Mismatch(other)), further) = walk(&run, is_credible) else { continue };
        // Likely mirrors are for a phase that is too often wrong to have sure ones.
        let is_needless = trust == Trust::Likely && coverage.has_followed(other.moment);
        if known.is_none_or(|moment| other.moment < moment && !is_needless) {
            tracing::debug!(?trust, moment = other.moment, "a lesser mirror shows a difference");
            coverage.follow_as_well(&further);
            end = Some(WalkEnd::Mismatch(other));
        }
    }
    let end = end?;
    let part = if let WalkEnd::Mismatch(mismatch) = &end { Some(mismatch.part) } else { None };
    let astray = astray::find(&sure, end.moment(), part);
    sure.astray = astray.filter(|it| it.moment < end.moments_passed());
    if sure.astray.is_some()
        && let (Some(earlier), coverage) = walk(&sure, |_| true)
    {
        tracing::debug!(moment = earlier.moment(), "a variable went astray before that");
        return Some((earlier, coverage));
    }
    Some((end, coverage))
}

/// It passes over the differences that are not credible.
fn walk<'a>(
    run: &MirroredRun<'a, '_>,
    is_credible: impl Fn(&FactEvidence) -> bool,
) -> (Option<WalkEnd<'a>>, Coverage<'a>) {
    let mut coverage = Coverage::new(run.journal);
    let mut first_missed = None;
    for moment in 0..run.journal.moments.len() {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for evidence in run.evidence_at(moment) {
            if let Some(sighting) = evidence.first_match().cloned() {
                coverage.follow(&evidence.wanted);
                // What has not changed may match at a point after the game.
                if evidence.wanted.is_new() {
                    first_missed = None;
                }
                right.push((evidence.wanted, sighting));
            } else if !evidence.sightings.is_empty() {
                wrong.push(evidence);
            } else if evidence.is_overdue && moment > 0 {
                first_missed.get_or_insert(moment);
            }
        }
        wrong.retain(&is_credible);
        if let Some(mismatch) = Mismatch::first(run, &coverage, &wrong) {
            let earlier =
                carried_over(run, &coverage, moment).filter(|it| it.moment < mismatch.moment);
            return (Some(WalkEnd::Mismatch(Box::new(earlier.unwrap_or(mismatch)))), coverage);
        }
        for (wanted, sighting) in right {
            coverage.add_match(&wanted, sighting);
        }
    }
    let end = match first_missed {
        Some(moment) => Some(WalkEnd::Other(moment, HowItDeparts::EndsEarly)),
        None => after_the_last_moment(run, &coverage),
    };
    (end, coverage)
}

/// What went wrong unseen in an earlier turn, and shows later in the turn of this moment.
fn carried_over<'a>(
    run: &MirroredRun<'a, '_>,
    coverage: &Coverage,
    moment: usize,
) -> Option<Mismatch<'a>> {
    let moments = &run.journal.moments;
    let turn = moments[moment].turn;
    for later in (moment + 1..moments.len()).take_while(|&it| moments[it].turn == turn) {
        let mut wrong = run.evidence_at(later);
        wrong.retain(|it| it.first_match().is_none());
        if let Some(mismatch) = Mismatch::first(run, coverage, &wrong) {
            return (moments[mismatch.moment].turn < turn).then_some(mismatch);
        }
    }
    None
}

/// Every fact that has a mirror has matched.
fn after_the_last_moment<'a>(run: &MirroredRun, coverage: &Coverage) -> Option<WalkEnd<'a>> {
    let last = run.journal.moments.len() - 1;
    // With a phase that could not be followed, neither the end nor the answer is to be blamed.
    if !coverage.unfollowed_before(last).is_empty() {
        return None;
    }
    if run.plays_on() {
        return Some(WalkEnd::Other(last, HowItDeparts::PlaysOn));
    }
    coverage.has_followed(last).then_some(WalkEnd::Other(last, HowItDeparts::OnlyInAnswer))
}
