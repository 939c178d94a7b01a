//! How a command ends, and what it says on stderr.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::messages::Message;
use crate::report::style::{BAD, NOTICE, inert, paint};

pub type Outcome = Result<ExitCode, Stop>;

/// Why a command could not do its job.
#[derive(Debug)]
pub enum Stop {
    /// What to tell the user, safe for a terminal.
    Error(String),
    /// Whoever was reading the output has gone.
    ClosedPipe,
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Error(inert(&message.to_string()))
    }
}

/// An I/O error that reaches a command bare comes from writing to stdout.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => t!("write-failed", path = t!("standard-output"), cause = error).into(),
        }
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(code) => code,
        Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Error(text)) => {
            complain(&text);
            ExitCode::from(2)
        }
    }
}

pub fn complain(text: &str) {
    tell(format_args!("{}: {text}", paint(BAD, t!("label-error"))));
}

pub fn note(message: impl Display) {
    tell(format_args!("{}: {}", paint(NOTICE, t!("label-note")), inert(&message.to_string())));
}

fn tell(line: impl Display) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}
