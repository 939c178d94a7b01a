//! Decides whether one mistake of a theory may be named, whatever else is wrong with the program.

use std::collections::HashSet;
use std::ops::Range;

use super::model::Trigger;
use super::observation::{Observation, Probed};
use super::rulebook::Rulebook;
use super::suspects::Leftover;
use super::theory::Theory;
use crate::check::{Evidence, Verdict};

/// A mistake must account for so many failures that nothing else does, and so many fresh ones.
const LEAST_SUPPORT: usize = 5;
const LEAST_FRESH_SUPPORT: usize = 3;
/// A trigger needs so many on which no other mistake or suspect acts.
const LEAST_ALONE: usize = 3;
/// Beside failures that nothing explains, chance has more room.
const LEAST_SUPPORT_BESIDE_OTHERS: usize = 10;
/// Where a mistake acts, games are busier, so an unknown bug may garble this many times its usual
/// share of them; but never more than this share.
const GARBLED_FACTOR: f64 = 4.0;
const MOST_GARBLED: f64 = 0.25;
/// A bug that spoils this share of all games gives many a mistake's outputs by chance, so beside it
/// only a far closer fit tells.
const LOUD_SHARE: f64 = 0.1;
const MOST_GARBLED_BESIDE_LOUD: f64 = 0.05;
/// Of the garbled outputs, one in so many may happen to be the right answer.
const ONE_RIGHT_IN: usize = 2;
/// Failures must be so many times as frequent where a trigger fires as where it just fails to.
const LEAST_CONTRAST: usize = 8;
/// And so many times before the games of a suspect rule are set aside.
const LEAST_RAW_CONTRAST: usize = 2;
/// And so many times on each side of a trigger that has sides.
const LEAST_SIDE_CONTRAST: usize = 4;
/// The fewest games on which a trigger just fails to fire that make a comparison.
const LEAST_NEAR_MISSES: usize = 10;
/// A probe is a wider slip if it gives this share of a mistake's outputs, in percent, and so many
/// of the unexplained ones; and if that is no fluke, but one in so many of the answers it changes.
const WIDER_PERCENT: usize = 80;
const WIDER_FAILURES: usize = 3;
const WIDER_ONE_IN: usize = 4;
/// With no events, a mistake that leaves more failures than one in so many unexplained may be just
/// one face of another bug.
const ONE_UNEXPLAINED_IN: usize = 10;
/// It is still named if it gives so many different outputs, and the program fails on at most one
/// other game in so many.
const LEAST_DIFFERENT_OUTPUTS: usize = 3;
const ONE_OTHER_FAILURE_IN: usize = 3;

pub struct Prover<'a> {
    pub rulebook: &'a Rulebook,
    pub seen: &'a [Observation],
    pub theory: &'a Theory,
    pub leftover: &'a Leftover<'a>,
}

impl Prover<'_> {
    /// The evidence for a mistake, if it is enough. `fresh` is where in `seen` its test is.
    pub fn evidence_for(&self, mistake: &str, fresh: Range<usize>) -> Option<Evidence> {
        let own = self.theory.only(mistake);
        let others = self.theory.except(mistake);
        // If the same rule fails in other ways too, this may be one face of a different bug.
        if let Some(suspect) = self.leftover.suspects.first()
            && own.models().any(|model| model.rules.contains(&suspect.event.rule))
        {
            return None;
        }
        let evidence = self.weigh(&own, &others, &self.seen[fresh])?;
        let mut failures: Vec<&Observation> = self.seen.iter().collect();
        failures.retain(|seen| self.theory.predicts_unlike(&others, seen));
        // With no events, nothing tells where another bug acts, and it may give the same outputs.
        let is_in_doubt = !self.rulebook.has_events() && !self.explains_nearly_all();
        if is_in_doubt && own.is_exact() && !stands_out(&failures, &evidence) {
            return None;
        }
        // A trigger gives no output, so it could live on the failures of a bug that comes with it.
        if !own.is_exact() && !self.has_failures_of_its_own(&failures, &others) {
            return None;
        }
        if self.is_part_of_wider_slip(&failures) {
            return None;
        }
        Some(evidence)
    }

    fn explains_nearly_all(&self) -> bool {
        let mut failures: Vec<&Observation> = self.seen.iter().collect();
        failures.retain(|seen| seen.is_wrong && seen.trial.verdict != Verdict::TimeLimit);
        count(&failures, |seen| !self.theory.predicts(seen)) * ONE_UNEXPLAINED_IN <= failures.len()
    }

    /// On all the games; or, if the other bugs are too loud, without those of the suspect rules.
    fn weigh(&self, own: &Theory, others: &Theory, test: &[Observation]) -> Option<Evidence> {
        let weigh_on = |games: &CountedGames| match own.triggers().next() {
            Some(trigger) => self.of_trigger(trigger, others, games, test),
            None => self.of_exact(others, games),
        };
        let mut games =
            CountedGames { all: self.seen.iter().collect(), fresh: test.iter().collect() };
        if let Some(evidence) = weigh_on(&games) {
            return Some(evidence);
        }
        games.all.retain(|seen| self.is_free_of_suspects(seen));
        games.fresh.retain(|seen| self.is_free_of_suspects(seen));
        weigh_on(&games)
    }

    fn is_free_of_suspects(&self, seen: &Observation) -> bool {
        !self.leftover.may_act_on(seen.game(), self.theory)
    }

    fn has_failures_of_its_own(&self, failures: &[&Observation], others: &Theory) -> bool {
        let alone =
            failures.iter().filter(|it| others.is_idle_in(it) && self.is_free_of_suspects(it));
        alone.take(LEAST_ALONE).count() == LEAST_ALONE
    }

    fn least_support(&self) -> usize {
        if self.leftover.failures.is_empty() { LEAST_SUPPORT } else { LEAST_SUPPORT_BESIDE_OTHERS }
    }

    /// An exact model must give the very output where it acts, and miss no more often there than
    /// the unknown bugs account for. With none of those, it may not miss at all.
    fn of_exact(&self, others: &Theory, games: &CountedGames) -> Option<Evidence> {
        let theory = self.theory;
        // A run that was stopped might yet have printed the answer.
        let mut telling = games.all.clone();
        telling.retain(|seen| seen.trial.verdict != Verdict::TimeLimit && !others.excuses(seen));
        let (acting, idle): (Vec<&Observation>, Vec<&Observation>) =
            telling.into_iter().partition(|seen| theory.differs_from(others, seen.game()));
        let hits = count(&acting, |seen| theory.gives(seen));
        let unaffected = count(&acting, |seen| others.gives(seen));
        let fresh_hits = count(&games.fresh, |seen| theory.gives(seen) && !others.gives(seen));
        let unexplained = count(&idle, |seen| !theory.gives(seen));

        let usual_share = unexplained as f64 / idle.len().max(1) as f64;
        let may_miss = (acting.len() as f64 * garbled_share(usual_share)).ceil() as usize;
        let is_proven = hits >= self.least_support()
            && fresh_hits >= LEAST_FRESH_SUPPORT
            && acting.len() - hits <= may_miss
            && unaffected <= may_miss.div_ceil(ONE_RIGHT_IN);
        is_proven.then_some(Evidence {
            with: acting.len(),
            wrong_with: hits,
            without: idle.len(),
            wrong_without: unexplained,
        })
    }

    /// A trigger gives no output to compare. So the program must fail where it fires, and pass on
    /// games that are much the same but do not set it off.
    fn of_trigger(
        &self,
        trigger: &Trigger,
        others: &Theory,
        games: &CountedGames,
        whole_test: &[Observation],
    ) -> Option<Evidence> {
        let overall = others.contrast(trigger, &games.all);
        let near = others.contrast(trigger, &games.fresh);
        let raw = others.contrast(trigger, &Vec::from_iter(whole_test));
        let holds_overall = overall.wrong_with >= self.least_support()
            && overall.is_times_as_frequent(LEAST_CONTRAST)
            && others.bears_out(trigger, &games.all);
        let holds_on_fresh_games = near.wrong_with >= LEAST_FRESH_SUPPORT
            && near.without >= LEAST_NEAR_MISSES
            && near.is_times_as_frequent(LEAST_CONTRAST)
            && raw.is_times_as_frequent(LEAST_RAW_CONTRAST);
        let is_proven = holds_overall
            && holds_on_fresh_games
            && self.is_more_than_crashes_on_one_side(trigger, others, games);
        is_proven.then_some(overall)
    }

    /// An unknown bug may itself crash on one side. `a[x][x]` for `a[x][y]` goes wrong on any
    /// board, but crashes on tall ones, and is no mix-up of rows and columns. So beside such a bug
    /// the contrast must show on every side, or else in wrong answers alone.
    fn is_more_than_crashes_on_one_side(
        &self,
        trigger: &Trigger,
        others: &Theory,
        games: &CountedGames,
    ) -> bool {
        let has_unknown_bug = self.seen.iter().any(|seen| !self.theory.predicts(seen));
        if !has_unknown_bug {
            return true;
        }
        let shows_among = |counts: &dyn Fn(&Observation) -> bool| {
            let mut counted = games.all.clone();
            counted.retain(|seen| counts(seen));
            let evidence = others.contrast(trigger, &counted);
            evidence.wrong_with >= LEAST_SUPPORT
                && evidence.is_times_as_frequent(LEAST_SIDE_CONTRAST)
        };
        let right = &*self.rulebook.right;
        let is_quiet = |seen: &Observation| !(trigger.fires)(right, seen.game());
        let mut sides = trigger.sides.iter();
        let shows_on_every_side =
            sides.all(|side| shows_among(&|seen| side(right, seen.game()) || is_quiet(seen)));
        shows_on_every_side || shows_among(&|seen| seen.answer.is_some())
    }

    /// Whether a probe gives the outputs of these failures and some unexplained ones too. A laser
    /// that is never fired, say, does all that one with a limited reach does.
    fn is_part_of_wider_slip(&self, failures: &[&Observation]) -> bool {
        if self.leftover.failures.len() < WIDER_FAILURES {
            return false;
        }
        let readings = self.leftover.failures[0].readings(self.rulebook);
        readings.iter().enumerate().any(|(event, reading)| {
            (0..reading.probes.len()).any(|probe| self.is_wider_slip(event, probe, failures))
        })
    }

    fn is_wider_slip(&self, event: usize, probe: usize, failures: &[&Observation]) -> bool {
        let probed_as = |games: &[&Observation], outcome: Probed| {
            count(games, |seen| seen.readings(self.rulebook)[event].probes[probe] == outcome)
        };
        let unexplained = probed_as(&self.leftover.failures, Probed::Reproduced);
        if unexplained < WIDER_FAILURES {
            return false;
        }
        let changed = unexplained + probed_as(&self.leftover.games, Probed::Changed);
        let is_fluke = unexplained * WIDER_ONE_IN < changed;
        !is_fluke && probed_as(failures, Probed::Reproduced) * 100 >= failures.len() * WIDER_PERCENT
    }
}

fn count(games: &[&Observation], counts: impl Fn(&Observation) -> bool) -> usize {
    games.iter().filter(|seen| counts(seen)).count()
}

/// Whether an exact model's failures are more than another bug would give by chance, as one that
/// says "yes" too often does.
fn stands_out(failures: &[&Observation], evidence: &Evidence) -> bool {
    let outputs: HashSet<_> = failures.iter().map(|seen| &seen.answer).collect();
    outputs.len() >= LEAST_DIFFERENT_OUTPUTS
        && evidence.wrong_without * ONE_OTHER_FAILURE_IN <= evidence.without
}

/// The share of a mistake's games that unknown bugs may garble, if they spoil this share of others.
fn garbled_share(usual_share: f64) -> f64 {
    let most = if usual_share < LOUD_SHARE { MOST_GARBLED } else { MOST_GARBLED_BESIDE_LOUD };
    most.min(usual_share * GARBLED_FACTOR)
}

/// The observations that count, and those of them that were made to test the mistake.
struct CountedGames<'a> {
    all: Vec<&'a Observation>,
    fresh: Vec<&'a Observation>,
}
