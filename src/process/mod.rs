//! Runs anything under limits: a solution, a compiler or a shell command.
//!
//! ```text
//! Tool -> Build (cached) -> Launcher -+-> a fresh process -+-> Watch -> Run
//!                                     +-> a warm Server ---+
//! ```
//!
//! Input and output pass through the files of a `Workspace`, never through a
//! pipe, so nothing blocks on a full buffer and `/dev/stdin` can be opened again.
//! Where the system can, it keeps a run from changing any file outside that workspace. This
//! contains accidents, and is no defence against code that means harm.

mod cache;
mod cancel;
mod cleanup;
mod confinement;
mod crash;
mod error;
mod inspection;
mod launcher;
mod os;
mod pattern;
mod pool;
mod run;
mod shell;
mod text;
mod tool;
mod warm;
mod watch;
mod workspace;

pub use cache::{Build, cache_folder, input_file_name, save_input};
pub use cancel::Cancel;
pub use cleanup::{Scratch, clean_up_on_interrupt, lock, quit};
pub use confinement::{are_sources_trusted, can_confine, trust_sources};
pub use crash::{Crash, Fault};
pub use error::{BuildError, RunError};
pub use inspection::{Entrance, Inspection};
pub use launcher::{HarnessMode, Launcher, Owner, entry_word};
pub use os::{STACK_BYTES, Usage, is_double_clicked, main_stack_bytes};
pub use pattern::{first_group, regex};
pub use pool::Pool;
pub use run::{Ending, Limits, Run};
pub use shell::shell_launcher;
pub use text::text_of;
pub use tool::{Prelude, Tool, split_words};
pub use warm::{Served, Server};
pub use workspace::{Feed, INPUT, WRITTEN, Workspace, is_log_name, write_files};
