//! Builds a learner's solution and runs it under limits.
//!
//! ```text
//! file -> Source -> languages::* -> Launcher -+-> a fresh process -+-> watch -> Run
//!                   (adapt, build)            +-> a warm worker ---+
//! ```
//!
//! Input and output pass through the files of a `Workspace`, never through a
//! pipe, so nothing blocks on a full buffer and `/dev/stdin` can be opened again.
//! This contains accidents. It is not a sandbox.

mod cache;
mod cleanup;
mod languages;
mod launch;
mod os;
mod program;
mod redirect;
mod run;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;
mod warm;
mod watch;
mod workspace;

use std::io;
use std::path::PathBuf;

pub use cache::cache_folder;
pub use cleanup::clean_up_on_interrupt;
pub use languages::Language;
pub use program::{Program, Worker};
pub use run::{Ending, Limits, Run};

use crate::messages::Message;
use crate::problem::Entry;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    File(PathBuf),
    /// A shell command that reads stdin. It runs in the user's folder.
    Command(String),
}

#[derive(Debug, Clone, Copy)]
pub struct Setup {
    pub entry: Entry,
    pub pypy: bool,
}

#[derive(Debug)]
pub enum PrepareError {
    /// The compiler's words, with the user's file name and line numbers.
    Compile(String),
    /// Not the solution's fault: a missing file or toolchain, or an unknown extension.
    Unable(Message),
}

impl From<io::Error> for PrepareError {
    fn from(cause: io::Error) -> Self {
        Self::Unable(could_not_run(cause))
    }
}

fn could_not_run(cause: io::Error) -> Message {
    t!("runner-could-not-run", cause = cause)
}
