//! Finds where a simulation first departs from the reference, by watching its variables.
//!
//! ```text
//! teacher    the rules, or the named mistake's way of playing them
//! lessons    small games, most of which the program answers rightly
//! recording  its variables, at the points that it reaches about as often as some phase comes
//! candidates which variable, read through which lens, shows some of which series of facts
//! mirror     those that hold on every turn that the program plays rightly
//! walk       on the counterexample, the first fact that no mirror shows
//! astray     a variable that was wrong before that, while another was still right
//! unseen     an earlier fact that the named mistake spoils, and that has no mirror
//! conclusion which of those is told, and what could not be followed before it
//! writer     the line that last changed what differs
//! ```
//!
//! It knows no exam: all that it has of one is the reference's journal.

mod astray;
mod candidates;
mod conclusion;
mod coverage;
mod evidence;
mod find;
mod found;
mod lens;
mod lessons;
mod mirror;
mod mismatch;
mod opening;
mod recording;
mod series;
mod table;
mod teacher;
mod unseen;
mod walk;
mod watcher;
mod writer;

pub use find::find;
pub use found::{Departure, Discrepancy, HowItDeparts, Part, Source, Writer};
pub use series::Axis;
