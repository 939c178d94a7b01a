//! What a problem is: its file, its description, and the inputs that follow from that.

mod definition;
pub mod description;
mod entry;
pub mod file;
mod generate;
pub mod journal;
mod nearby;
pub mod notation;
pub mod passes;
mod rng;

pub use definition::{
    ByLanguage, Example, Extras, GrowthTest, Ladder, Leniency, MistakenGame, MistakenGames, Native,
    NativeChecker, OfInput, OtherForm, Problem, Reference, Simulation, TimeLimits, Validator,
};
pub use description::{Description, Tiny};
#[cfg(test)]
pub use entry::Parameter;
pub use entry::{Entry, Signature};
pub use generate::{Generated, Scope, Series, Shape, SizedInput};
pub use notation::{Compare, Notation};
pub use rng::Rng;
