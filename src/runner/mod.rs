//! Builds a learner's solution and runs it under limits.
//!
//! ```text
//! file -> SourceFile -> languages::* -> Launcher -+-> a fresh process -+-> watch -> Run
//!                       (adapt, build)            +-> a warm server ---+
//! ```
//!
//! Input and output pass through the files of a `Workspace`, never through a
//! pipe, so nothing blocks on a full buffer and `/dev/stdin` can be opened again.
//! This contains accidents. It is not a sandbox.

mod cache;
mod cleanup;
mod effects;
mod error;
mod language;
mod languages;
mod launch;
mod os;
mod pasted;
mod pool;
mod program;
mod redirect;
mod run;
mod setup;
mod source;
mod switch;
#[cfg(test)]
mod tests;
mod text;
mod toolchain;
mod warm;
mod watch;
mod workspace;

pub use cache::{cache_folder, save_input};
pub use cleanup::{clean_up_on_interrupt, lock};
pub use error::{PrepareError, RunError};
pub use language::Language;
pub use languages::survey::{Installed, Toolchain, survey};
pub use os::Usage;
pub use program::Program;
pub use run::{Ending, Limits, Run};
pub use setup::{Setup, Solution};
pub use source::regex;
pub use switch::{Setting, Trace};
