//! What a problem hands to the diagnosis.

use std::any::Any;
use std::sync::Arc;

use super::any_rules::AnyRules;
use super::event::GameEvent;
use super::model::Model;
use crate::problem::{OfInput, Rng};

/// All that the diagnosis knows about a problem.
pub struct Rulebook {
    pub right: Arc<dyn AnyRules>,
    /// The known mistakes, in each form that they take.
    pub models: Vec<Model>,
    /// The fine-grained things that a game can exercise.
    pub events: Vec<GameEvent>,
    /// A game much like this one, which may be illegal.
    pub nearby: Vary,
    pub turns: Option<TurnByTurn>,
}

impl Rulebook {
    /// With no events, nothing tells where a bug that no model knows is at work.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }
}

type Vary = Box<dyn Fn(&str, &mut Rng) -> String + Send + Sync>;

/// For a game that is played in turns.
pub struct TurnByTurn {
    /// The same game ended after each earlier turn.
    pub beginnings: OfInput<Vec<String>>,
    /// The first turn that these rules play differently.
    pub parting_turn: fn(&dyn Any, &str) -> Option<usize>,
}
