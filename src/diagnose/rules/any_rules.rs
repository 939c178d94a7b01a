//! A problem's rules with their type hidden, so that one diagnosis serves every problem.

use std::any::Any;
use std::sync::Arc;

pub trait AnyRules: Any + Send + Sync {
    /// What a program that follows these rules gives: one number a line, or a function's result in
    /// its plain spelling.
    fn output(&self, input: &str) -> String;
}

/// Gives the rules with some parts replaced.
pub type Swap = Arc<dyn Fn(&dyn AnyRules) -> Arc<dyn AnyRules> + Send + Sync>;
/// Tells something of a game, as it is played under these rules.
pub type GameTest = Arc<dyn Fn(&dyn AnyRules, &str) -> bool + Send + Sync>;
