//! What a walk has seen to be right so far.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;

use super::evidence::Sighting;
use super::series::{Axis, Wanted};
use crate::problem::journal::{Journal, Term};

pub struct Coverage<'a> {
    journal: &'a Journal,
    /// The moments at which some fact has matched.
    followed: BTreeSet<usize>,
    /// The latest at which an essential topic has changed, and matched.
    last_right_change: Option<usize>,
    /// The latest at which a decision has matched.
    last_right_decision: Option<usize>,
    /// For each topic, the moment of its latest match, and the earliest sighting of that.
    matches: BTreeMap<(&'static str, Axis), (usize, Sighting)>,
}

impl<'a> Coverage<'a> {
    pub fn new(journal: &'a Journal) -> Self {
        Self {
            journal,
            followed: BTreeSet::new(),
            last_right_change: None,
            last_right_decision: None,
            matches: BTreeMap::new(),
        }
    }

    /// This fact has matched, though another of its moment may not.
    pub fn follow(&mut self, wanted: &Wanted) {
        self.followed.insert(wanted.moment);
        if !self.journal.is_state(wanted.fact.topic) {
            self.last_right_decision = Some(wanted.moment);
        }
    }

    /// For a fact of a moment at which nothing differs.
    pub fn add_match(&mut self, wanted: &Wanted, sighting: Sighting) {
        self.matches.insert((wanted.fact.topic.id, wanted.axis), (wanted.moment, sighting));
        if wanted.fact.topic.is_essential && wanted.is_new() {
            self.last_right_change = Some(wanted.moment);
        }
    }

    pub fn follow_as_well(&mut self, other: &Self) {
        self.followed.extend(&other.followed);
    }

    pub fn has_followed(&self, moment: usize) -> bool {
        self.followed.contains(&moment)
    }

    /// Of its topic.
    pub fn last_match(&self, wanted: &Wanted) -> Option<&(usize, Sighting)> {
        self.matches.get(&(wanted.fact.topic.id, wanted.axis))
    }

    /// Whether its topic has matched then or later.
    pub fn has_matched_since(&self, wanted: &Wanted) -> bool {
        self.last_match(wanted).is_some_and(|(moment, _)| *moment >= wanted.moment)
    }

    /// A decision is also borne out where it has led to the right state.
    pub fn vouches_for(&self, wanted: &Wanted) -> bool {
        let is_decision = !self.journal.is_state(wanted.fact.topic);
        let has_right_outcome = self.last_right_change.is_some_and(|it| it > wanted.moment);
        self.has_matched_since(wanted) || (is_decision && has_right_outcome)
    }

    /// The moment just before this one in its turn, if it only decides, and neither it nor the
    /// decision that rests on it has matched.
    pub fn unseen_decision_before(&self, moment: usize) -> Option<usize> {
        let index =
            self.gap_before(moment).last().filter(|&it| self.last_right_decision < Some(it))?;
        let before = &self.journal.moments[index];
        let is_decision = before.facts.iter().all(|it| !self.journal.is_state(it.topic));
        (is_decision && before.turn == self.journal.moments[moment].turn).then_some(index)
    }

    /// The phases since the last that matched, and the earlier ones that never did.
    pub fn unfollowed_before(&self, moment: usize) -> Vec<Term> {
        let (moments, gap) = (&self.journal.moments, self.gap_before(moment));
        let mut phases = Vec::new();
        for (index, earlier) in moments.iter().enumerate().take(moment).skip(1) {
            let is_unfollowed = gap.contains(&index) || !self.has_ever_followed(earlier.phase);
            if is_unfollowed && earlier.branch != moments[moment].branch {
                phases.push(earlier.branch);
            }
        }
        phases.into_iter().unique_by(|phase| phase.id).collect()
    }

    fn has_ever_followed(&self, phase: Term) -> bool {
        self.followed.iter().any(|&it| self.journal.moments[it].phase == phase)
    }

    /// The moments between the last that matched and this one.
    fn gap_before(&self, moment: usize) -> Range<usize> {
        // The opening is no phase of the game.
        let last = self.followed.range(..moment).next_back().unwrap_or(&0);
        moment.min(last + 1)..moment
    }
}
