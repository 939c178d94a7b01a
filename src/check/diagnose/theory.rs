//! A guess at a program: the right rules with some known mistakes in them.

use super::observe::Observation;
use crate::problem::{Checkable, Model, Trigger};

pub struct Theory<P: Checkable> {
    models: Vec<Model<P>>,
    /// With the exact models swapped in.
    rules: P::Rules,
}

impl<P: Checkable> Clone for Theory<P> {
    fn clone(&self) -> Self {
        Self { models: self.models.clone(), rules: self.rules.clone() }
    }
}

impl<P: Checkable> Theory<P> {
    pub fn new(models: Vec<Model<P>>) -> Self {
        let mut rules = P::RIGHT;
        models.iter().filter_map(Model::swap).for_each(|swap| swap(&mut rules));
        Self { models, rules }
    }

    pub fn with(&self, model: &Model<P>) -> Self {
        Self::new(self.models.iter().chain([model]).cloned().collect())
    }

    /// The models of one mistake, and all the others.
    pub fn split(&self, mistake: &str) -> (Self, Self) {
        let (own, others) = self.models.iter().cloned().partition(|model| model.mistake == mistake);
        (Self::new(own), Self::new(others))
    }

    pub fn models(&self) -> impl Iterator<Item = &Model<P>> {
        self.models.iter()
    }

    pub fn rules(&self) -> &P::Rules {
        &self.rules
    }

    pub fn has(&self, model: &Model<P>) -> bool {
        self.models.iter().any(|own| own.is(model))
    }

    pub fn is(&self, other: &Self) -> bool {
        self.models.len() == other.models.len() && self.models.iter().all(|model| other.has(model))
    }

    /// Sorted, each once.
    pub fn mistakes(&self) -> Vec<&'static str> {
        let mut ids: Vec<_> = self.models.iter().map(|model| model.mistake).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub fn triggers(&self) -> impl Iterator<Item = &Trigger<P>> {
        self.models.iter().filter_map(Model::trigger_of)
    }

    pub fn is_exact(&self) -> bool {
        self.triggers().next().is_none()
    }

    pub fn answer(&self, game: &P::Game) -> String {
        P::play(&self.rules, game)
    }

    pub fn fires(&self, trigger: &Trigger<P>, game: &P::Game) -> bool {
        (trigger.fires)(&self.rules, game)
    }

    /// Whether a trigger lets the program do anything on this game.
    pub fn is_excused(&self, game: &P::Game) -> bool {
        self.triggers().any(|trigger| self.fires(trigger, game))
    }

    /// Whether a trigger expects the program to go wrong on this game.
    pub fn expects_failure(&self, trigger: &Trigger<P>, game: &P::Game) -> bool {
        self.fires(trigger, game)
            && trigger.typical.as_ref().is_none_or(|swap| {
                let mut typical = self.rules.clone();
                swap(&mut typical);
                P::play(&typical, game) != self.answer(game)
            })
    }

    /// Whether this theory expects something on this game that the other does not.
    pub fn differs_from(&self, other: &Self, game: &P::Game) -> bool {
        let mut own_triggers =
            self.models.iter().filter(|model| !other.has(model)).filter_map(Model::trigger_of);
        self.answer(game) != other.answer(game)
            || own_triggers.any(|trigger| self.expects_failure(trigger, game))
    }

    fn gives(&self, seen: &Observation<P>) -> bool {
        seen.answer.as_ref().is_some_and(|answer| *answer == self.answer(seen.game()))
    }

    pub fn predicts(&self, seen: &Observation<P>) -> bool {
        self.gives(seen) || self.is_excused(seen.game())
    }

    /// A trigger must predict failures, not merely excuse a few.
    pub fn earns_its_triggers(&self, seen: &[Observation<P>]) -> bool {
        self.triggers().enumerate().all(|(index, trigger)| {
            let is_others = |game| {
                self.triggers()
                    .enumerate()
                    .any(|(other, theirs)| other != index && self.fires(theirs, game))
            };
            let expected = seen.iter().filter(|seen| {
                self.expects_failure(trigger, seen.game()) && !is_others(seen.game())
            });
            let (count, wrong) = expected.fold((0, 0), |(count, wrong), seen| {
                (count + 1, wrong + usize::from(!self.gives(seen)))
            });
            wrong > 0 && wrong * 100 >= count * trigger.percent
        })
    }

    pub fn fits(&self, seen: &[Observation<P>]) -> bool {
        seen.iter().all(|seen| self.predicts(seen)) && self.earns_its_triggers(seen)
    }
}
