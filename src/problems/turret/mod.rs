//! Codetree's "포탑 부수기": turrets on a wrapping board shoot at each other.
//!
//! On each turn the weakest turret gains N + M power and fires at the
//! strongest: by laser along a shortest path of standing turrets, or by shell
//! when there is none. Those that took no part gain 1.
//!
//! ```text
//!   .  A  →  →        A attacks T. The laser prefers right, then down,
//!   8  . 10  ↓        left and up, and the turrets under the arrows
//!   8  . 11  T        take half the damage.
//!   .  .  .  .
//! ```
//!
//! [`Battle`] plays the rules as written, a turn at a time.

mod board;
mod game;
mod plain;
mod rules;
mod tuned;

#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod read;
#[cfg(feature = "cli")]
mod scan;
#[cfg(feature = "cli")]
pub(crate) mod trace;

pub use board::Cell;
pub use game::Game;
pub use plain::{Attack, Battle, Turn, solve_plain};
#[cfg(feature = "cli")]
pub(crate) use problem::Turret;
pub use tuned::solve;
