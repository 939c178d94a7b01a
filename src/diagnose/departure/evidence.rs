//! What a set of mirrors says of each fact of the counterexample.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::candidates::Vantage;
use super::found::Part;
use super::mirror::{Mirror, Mirrors};
use super::opening;
use super::recording::{Recording, Store};
use super::series::{AllSeries, Axis, Reading, SeriesKey, Wanted, series_of};
use crate::problem::journal::Journal;
use crate::runner::Visit;

/// What one mirror says of one fact.
#[derive(Clone)]
pub struct Sighting {
    pub mirror: Mirror,
    pub visit: Visit,
    /// Of its snapshot in the run.
    pub order: usize,
    pub reading: Reading,
}

/// What a variable that has gone wrong was last seen to say of one fact.
#[derive(Clone)]
pub struct Astray {
    pub moment: usize,
    pub topic: &'static str,
    pub axis: Axis,
    pub sighting: Sighting,
}

/// One fact, or one axis of it, with all that its mirrors say.
pub struct FactEvidence<'a> {
    pub wanted: Wanted<'a>,
    pub sightings: Vec<Sighting>,
    /// Whether some mirror was due to be reached, and was not.
    pub is_overdue: bool,
}

impl FactEvidence<'_> {
    /// The earliest sighting that shows the fact.
    pub fn first_match(&self) -> Option<&Sighting> {
        let matching = self.sightings.iter().filter(|it| it.reading == self.wanted.reading);
        matching.min_by_key(|it| it.order)
    }

    /// By the variable's number.
    pub fn latest_of_each_variable(&self) -> BTreeMap<usize, &Sighting> {
        let in_order = self.sightings.iter().sorted_by_key(|it| it.order);
        in_order.map(|it| (it.mirror.vantage.variable, it)).collect()
    }

    /// Whether a mirror shows what the fact rightly becomes later in the turn. It stands too late.
    pub fn is_only_ahead(&self) -> bool {
        let Wanted { journal, moment, fact, axis, .. } = self.wanted;
        for (index, later) in journal.moments.iter().enumerate().skip(moment + 1) {
            if later.turn > self.wanted.turn() {
                break;
            }
            let Some(fact) = later.facts.iter().find(|it| it.topic == fact.topic) else { continue };
            let then = Wanted::new(journal, index, fact, axis);
            if self.sightings.iter().any(|it| it.reading == then.reading) {
                return true;
            }
        }
        false
    }

    /// Whether a mirror has nothing wrong, and only lacks something. The program may well keep
    /// that elsewhere.
    pub fn only_leaves_out(&self) -> bool {
        self.sightings.iter().any(|it| {
            let differing = Part::differing(&self.wanted.reading, &it.reading);
            differing.iter().all(|part| part.of(&it.reading).is_none())
        })
    }
}

/// The counterexample's run, seen through some mirrors.
pub struct MirroredRun<'a, 'run> {
    store: &'run Store,
    mirrors: &'run Mirrors,
    recording: &'run Recording,
    pub journal: &'a Journal,
    series: AllSeries<'a>,
    /// Of its fact, no other sighting counts.
    pub astray: Option<Astray>,
}

impl<'a, 'run> MirroredRun<'a, 'run> {
    pub fn new(
        store: &'run Store,
        mirrors: &'run Mirrors,
        recording: &'run Recording,
        journal: &'a Journal,
    ) -> Self {
        Self { store, mirrors, recording, journal, series: series_of(journal), astray: None }
    }

    pub fn evidence_at(&self, moment: usize) -> Vec<FactEvidence<'a>> {
        let mut all: Vec<FactEvidence> = Vec::new();
        for (key, mirrors) in self.mirrors {
            let Some(series) = self.series.get(key) else { continue };
            let Ok(index) = series.binary_search_by_key(&moment, |it| it.moment) else { continue };
            let wanted = &series[index];
            let is_same = |it: &FactEvidence| {
                it.wanted.fact.topic.id == key.topic && it.wanted.axis == key.axis
            };
            let place = all.iter().position(is_same).unwrap_or_else(|| {
                all.push(FactEvidence {
                    wanted: wanted.clone(),
                    sightings: Vec::new(),
                    is_overdue: false,
                });
                all.len() - 1
            });
            // With no pieces left, any variable would match.
            if wanted.reading == Reading::ByPiece(BTreeMap::new()) {
                continue;
            }
            for mirror in mirrors {
                all[place].sightings.extend(self.sighting(mirror, index, wanted));
                let is_due = (index as isize) < series.len() as isize + mirror.fewest_spare;
                all[place].is_overdue |= is_due && mirror.snapshot(self.recording, index).is_none();
            }
        }
        if let Some(astray) = self.astray.as_ref().filter(|it| it.moment == moment) {
            let is_of_it = |it: &&mut FactEvidence| {
                (it.wanted.fact.topic.id, it.wanted.axis) == (astray.topic, astray.axis)
            };
            for evidence in all.iter_mut().filter(is_of_it) {
                evidence.sightings = vec![astray.sighting.clone()];
            }
        }
        all
    }

    fn sighting(&self, mirror: &Mirror, index: usize, wanted: &Wanted) -> Option<Sighting> {
        let snapshot = mirror.snapshot(self.recording, index)?;
        let Vantage { point, skipped, variable } = mirror.vantage;
        let reading = mirror.lens.read(self.store, snapshot.value_of(variable)?, wanted)?;
        let visit = Visit { point, number: index + skipped + 1 };
        Some(Sighting { mirror: *mirror, visit, order: snapshot.order, reading })
    }

    /// The earliest sighting of what most mirrors say, in a variable that has a name if there is one.
    pub fn commonest<'b>(&self, evidence: &'b FactEvidence) -> Option<&'b Sighting> {
        let mut counts: BTreeMap<&Reading, usize> = BTreeMap::new();
        for sighting in &evidence.sightings {
            *counts.entry(&sighting.reading).or_default() += 1;
        }
        evidence.sightings.iter().min_by_key(|it| {
            let is_nameless = self.store.variables[it.mirror.vantage.variable].is_nameless();
            (Reverse(counts[&it.reading]), is_nameless, it.order)
        })
    }

    /// Whether the program comes to some phase again once the game has ended.
    pub fn plays_on(&self) -> bool {
        self.mirrors.iter().any(|(key, mirrors)| {
            if !key.is_essential || key.phase == opening::PHASE.id {
                return false;
            }
            let series = self.series.get(key).map_or(&[][..], Vec::as_slice);
            let turns_left = self.journal.turns - series.last().map_or(0, Wanted::turn);
            let has_more_visits = |mirror: &Mirror| {
                let visits = self.recording.at(mirror.vantage.point).len() as isize;
                let spare = visits - (mirror.vantage.skipped + series.len()) as isize;
                spare > mirror.usual_spare.max(0)
            };
            // With one turn left, the game has ended before this phase of its last turn.
            turns_left <= 1
                && (mirrors.iter().all(has_more_visits)
                    || self.changes_after_the_end(key, mirrors, series.len()))
        })
    }

    /// Whether the mirrors' next visit, at `index`, shows other than the game's last state.
    fn changes_after_the_end(&self, key: &SeriesKey, mirrors: &[Mirror], index: usize) -> bool {
        let mut facts = self.journal.moments.iter().flat_map(|moment| &moment.facts);
        let Some(fact) = facts.rfind(|it| it.topic.id == key.topic) else { return false };
        let last = Wanted::new(self.journal, self.journal.moments.len() - 1, fact, key.axis);
        let sightings =
            Vec::from_iter(mirrors.iter().filter_map(|it| self.sighting(it, index, &last)));
        let has_changed =
            !sightings.is_empty() && sightings.iter().all(|it| it.reading != last.reading);
        has_changed && key.is_state
    }
}
