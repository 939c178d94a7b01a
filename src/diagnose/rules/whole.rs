//! The rulebook of a function whose rules are not in parts: each model is a whole wrong solution.

use std::sync::Arc;

use super::any_rules::AnyRules;
use super::model::{Model, Trigger};
use super::rulebook::Rulebook;
use crate::problem::notation::plain_spelling;
use crate::problem::{Description, Native};

/// A program that misses a case may still be right on one in ten of them by luck.
const MISSED_CASE_PERCENT: usize = 90;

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

    fn model(self, mistake: &'static str) -> Model {
        match self {
            Self::Solution(wrong) => {
                let rules: Arc<dyn AnyRules> = Arc::new(WholeSolution(wrong));
                Model::exact(mistake, &[], Arc::new(move |_| rules.clone()))
            }
            Self::Case(is_case) => {
                let fires = Arc::new(move |_: &dyn AnyRules, input: &str| is_case(input));
                Model::triggered(mistake, &[], Trigger::new(fires, MISSED_CASE_PERCENT))
            }
        }
    }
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
        Self {
            right: Arc::new(WholeSolution(right)),
            models: imitations.into_iter().map(|(id, imitation)| imitation.model(id)).collect(),
            events: Vec::new(),
            nearby: Box::new(move |input, rng| description.nearby(input, rng).unwrap_or_default()),
            turns: None,
        }
    }
}
