//! Names the rule that a program gets wrong, from its behaviour alone.
//!
//! ```text
//! observe -> fit -> fresh -> proof -> explain
//!             ^________________|  (naming: again, until every mistake that is left is proven)
//! ```
//!
//! The program runs on a ladder of small games. A known mistake is named if it predicts what the
//! program does on the games where it alone acts, fresh ones among them. For the failures that are
//! left over, the events that best separate them from the passes point at a rule (`suspects`).
//!
//! | word | meaning |
//! |---|---|
//! | game | an input |
//! | exact model | the rules with one mistake in them, which give the program's very output |
//! | trigger | a model that says only on which games the program goes wrong |
//! | theory | the right rules with the models of some mistakes |
//! | event | something that a game exercises, which belongs to one rule |
//! | probe | a small change to a rule, which shows whether its event bears on the answer |

mod any_rules;
mod causes;
mod event;
mod explain;
mod fit;
mod fresh;
mod model;
mod naming;
mod observation;
mod observe;
mod parts;
mod proof;
mod ranking;
mod rulebook;
mod suspects;
#[cfg(test)]
mod tests;
mod theory;
mod whole;

pub use any_rules::Swap;
pub use event::GameEvent;
pub use explain::explain;
pub use model::Model;
pub use parts::Parts;
pub use rulebook::{Rulebook, TurnByTurn};
#[cfg(test)]
pub use theory::Theory;
pub use whole::Imitation;
