//! Models of mistakes, and the events that point at a rule.

use std::sync::Arc;

use super::Checkable;
use crate::messages::Message;

/// Replaces some parts of the rules.
pub type Swap<Rules> = Arc<dyn Fn(&mut Rules) + Send + Sync>;

type Test<P> =
    Arc<dyn Fn(&<P as Checkable>::Rules, &<P as super::Problem>::Game) -> bool + Send + Sync>;

pub fn swap<Rules>(change: impl Fn(&mut Rules) + Send + Sync + 'static) -> Swap<Rules> {
    Arc::new(change)
}

/// One form of a known mistake.
pub struct Model<P: Checkable> {
    pub mistake: &'static str,
    pub rules: &'static [&'static str],
    /// Chooses among the wordings of the message `mistake-PROBLEM-ID`.
    pub form: &'static str,
    behaviour: Behaviour<P>,
}

enum Behaviour<P: Checkable> {
    /// Gives the program's very output.
    Exact(Swap<P::Rules>),
    /// Says only when the program goes wrong, for a mistake whose outcome varies.
    Trigger(Arc<Trigger<P>>),
}

pub struct Trigger<P: Checkable> {
    /// The program must be right wherever this is false.
    pub fires: Test<P>,
    /// Narrows the prediction to the games whose answer this swap changes.
    pub typical: Option<Swap<P::Rules>>,
    /// The program must be wrong on at least this share of the predicted games.
    pub percent: usize,
}

impl<P: Checkable> Clone for Model<P> {
    fn clone(&self) -> Self {
        let behaviour = match &self.behaviour {
            Behaviour::Exact(swap) => Behaviour::Exact(swap.clone()),
            Behaviour::Trigger(trigger) => Behaviour::Trigger(trigger.clone()),
        };
        Self { behaviour, ..*self }
    }
}

impl<P: Checkable> Model<P> {
    pub fn exact(
        (mistake, rules): (&'static str, &'static [&'static str]),
        form: &'static str,
        change: impl Fn(&mut P::Rules) + Send + Sync + 'static,
    ) -> Self {
        Self { mistake, rules, form, behaviour: Behaviour::Exact(swap(change)) }
    }

    pub fn trigger(
        (mistake, rules): (&'static str, &'static [&'static str]),
        percent: usize,
        fires: impl Fn(&P::Rules, &P::Game) -> bool + Send + Sync + 'static,
    ) -> Self {
        let trigger = Trigger { fires: Arc::new(fires), typical: None, percent };
        Self { mistake, rules, form: "any", behaviour: Behaviour::Trigger(trigger.into()) }
    }

    pub fn in_form(self, form: &'static str) -> Self {
        Self { form, ..self }
    }

    /// A trigger for programs that go wrong where this exact model does, but in their own way.
    pub fn loosened(
        &self,
        fires: impl Fn(&P::Rules, &P::Game) -> bool + Send + Sync + 'static,
    ) -> Self {
        let trigger =
            Trigger { fires: Arc::new(fires), typical: self.swap().cloned(), percent: 85 };
        Self { behaviour: Behaviour::Trigger(trigger.into()), ..*self }
    }

    pub fn trigger_of(&self) -> Option<&Trigger<P>> {
        match &self.behaviour {
            Behaviour::Exact(_) => None,
            Behaviour::Trigger(trigger) => Some(trigger),
        }
    }

    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        match (&self.behaviour, &other.behaviour) {
            (Behaviour::Exact(own), Behaviour::Exact(other)) => Arc::ptr_eq(own, other),
            (Behaviour::Trigger(own), Behaviour::Trigger(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    pub fn swap(&self) -> Option<&Swap<P::Rules>> {
        match &self.behaviour {
            Behaviour::Exact(swap) => Some(swap),
            Behaviour::Trigger(_) => None,
        }
    }
}

/// Something that a game may exercise, and the rule that it belongs to.
pub struct Event<P: Checkable> {
    pub rule: &'static str,
    /// Completes "inputs where ...".
    pub words: Message,
    pub sign: Sign<P>,
}

pub enum Sign<P: Checkable> {
    /// It bears on the answer: one of these small changes to the rule changes the answer.
    Bears(Vec<Swap<P::Rules>>),
    /// It merely happens, which is all that a crash needs.
    Occurs(Test<P>),
    /// A trait of the whole input. So many inputs share it that it is blamed
    /// only when the program is right on all that lack it.
    Contrast(Test<P>),
}

impl<P: Checkable> Event<P> {
    pub fn bears(
        rule: &'static str,
        words: Message,
        probes: impl IntoIterator<Item = Swap<P::Rules>>,
    ) -> Self {
        Self { rule, words, sign: Sign::Bears(probes.into_iter().collect()) }
    }

    /// [`Self::bears`], for probes that capture nothing.
    pub fn probed(rule: &'static str, words: Message, probes: &[fn(&mut P::Rules)]) -> Self {
        Self::bears(rule, words, probes.iter().map(|&probe| swap(probe)))
    }

    pub fn occurs(
        rule: &'static str,
        words: Message,
        test: impl Fn(&P::Rules, &P::Game) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { rule, words, sign: Sign::Occurs(Arc::new(test)) }
    }

    pub fn contrast(rule: &'static str, words: Message, test: fn(&P::Game) -> bool) -> Self {
        Self { rule, words, sign: Sign::Contrast(Arc::new(move |_, game| test(game))) }
    }

    /// The rules with each probe in turn.
    pub fn probes(&self) -> impl Iterator<Item = P::Rules> {
        let probes = if let Sign::Bears(probes) = &self.sign { probes.as_slice() } else { &[] };
        probes.iter().map(|probe| {
            let mut rules = P::RIGHT;
            probe(&mut rules);
            rules
        })
    }

    pub fn is_in(&self, game: &P::Game, right_answer: &str) -> bool {
        match &self.sign {
            Sign::Bears(_) => self.probes().any(|rules| P::play(&rules, game) != right_answer),
            Sign::Occurs(test) | Sign::Contrast(test) => test(&P::RIGHT, game),
        }
    }
}
