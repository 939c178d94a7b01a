//! The rulebook of a function whose rules are not in parts: each model is a whole wrong solution.

use std::sync::Arc;

use super::any_rules::{AnyRules, Swap};
use super::model::{Model, Trigger};
use super::rulebook::Rulebook;
use crate::problem::notation::plain_spelling;
use crate::problem::{Description, Native};

/// Where a trigger fires, a program may still be right one time in ten by luck.
const FAILING_PERCENT: usize = 90;
/// The opposite mistake fails on the same inputs too, but never with the same answers.
const VARIANT_ALIKE_PERCENT: usize = 25;

/// How a mistake is told from a program's behaviour.
#[derive(Clone)]
pub enum Imitation {
    /// A solution that has the mistake, and so gives the program's very output.
    Solution(Native<String>),
    /// The inputs on which the program goes wrong, in whatever way.
    Case(Native<bool>),
}

impl Imitation {
    /// Whether the mistake bears on this input.
    pub fn acts_on(&self, input: &str, right: &Native<String>) -> bool {
        match self {
            Self::Solution(wrong) => wrong(input) != right(input),
            Self::Case(is_case) => is_case(input),
        }
    }

    fn models(self, mistake: &'static str, right: &Native<String>) -> Vec<Model> {
        match self {
            Self::Solution(wrong) => {
                let rules: Arc<dyn AnyRules> = Arc::new(WholeSolution(wrong));
                let swap: Swap = Arc::new(move |_| rules.clone());
                vec![Model::exact(mistake, &[], swap.clone()), variant(mistake, swap, right)]
            }
            Self::Case(is_case) => {
                let fires = Arc::new(move |_: &dyn AnyRules, input: &str| is_case(input));
                vec![Model::triggered(mistake, &[], Trigger::new(fires, FAILING_PERCENT))]
            }
        }
    }
}

/// For a program that goes wrong just where a wrong solution does, but not always in its way.
fn variant(mistake: &'static str, swap: Swap, right: &Native<String>) -> Model {
    let typical = Some(swap.clone());
    // Whole solutions do not add up, so it is held against the right one and no theory's.
    let right = WholeSolution(right.clone());
    let fires = Arc::new(move |_: &dyn AnyRules, input: &str| {
        swap(&right).output(input) != right.output(input)
    });
    let alike_percent = VARIANT_ALIKE_PERCENT;
    let trigger = Trigger { typical, alike_percent, ..Trigger::new(fires, FAILING_PERCENT) };
    Model::triggered(mistake, &[], trigger)
}

struct WholeSolution(Native<String>);

impl AnyRules for WholeSolution {
    fn output(&self, input: &str) -> String {
        plain_spelling(&(self.0)(input))
    }
}

impl Rulebook {
    /// Each imitation comes with its mistake's id.
    pub fn of_solutions(
        description: Arc<Description>,
        right: Native<String>,
        imitations: Vec<(&'static str, Imitation)>,
    ) -> Self {
        let models =
            imitations.into_iter().flat_map(|(id, form)| form.models(id, &right)).collect();
        Self {
            right: Arc::new(WholeSolution(right)),
            models,
            events: Vec::new(),
            nearby: Box::new(move |input, rng| description.nearby(input, rng).unwrap_or_default()),
            turns: None,
        }
    }
}
