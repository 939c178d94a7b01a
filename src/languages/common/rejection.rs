//! Why a source gave no program, and whose fault that is.

use std::io;

use crate::problem::Signature;
use crate::process::{BuildError, Entrance, Inspection, RunError};

#[derive(Debug)]
pub enum PrepareError {
    Rejected(Rejection),
    Unable(RunError),
}

/// Why a source cannot be run, through its own fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rejection {
    /// A compiler, a linker or the interpreter's own parser refused it.
    Refused { words: String, cause: Option<RejectionCause> },
    /// It compiles, and has nothing that the judge could call.
    NoEntry,
}

/// What lies behind a compiler's words, where those would not tell it to a learner.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RejectionCause {
    /// One that a web page put in place of a space, or between letters.
    StrayCharacter {
        line: usize,
        letter: char,
        count: usize,
        /// What is still wrong without them.
        rest: Option<Box<Rejection>>,
    },
    LostIndentation {
        line: usize,
    },
    TestLibrary {
        line: usize,
    },
    /// `notes` are those of the compiler's words that help to find it.
    UnclosedBrace {
        notes: String,
    },
    NoMain,
    /// The judge's call does not fit the function's types.
    BadSignature(Signature),
}

impl Rejection {
    /// The compiler's own words, with the user's file name and line numbers.
    pub fn words(&self) -> &str {
        match self {
            Self::Refused { words, .. } => words,
            Self::NoEntry => "",
        }
    }

    /// If not, it compiles, and has nothing that the judge could call.
    pub fn is_compilers(&self) -> bool {
        matches!(self, Self::Refused { .. })
    }
}

impl PrepareError {
    pub fn refused(words: String) -> Self {
        Self::Rejected(Rejection::Refused { words, cause: None })
    }

    /// `None` unless a compiler refused the source.
    pub fn compilers_words(&self) -> Option<&str> {
        match self {
            Self::Rejected(Rejection::Refused { words, .. }) => Some(words),
            _ => None,
        }
    }

    /// Changes a compiler's words, and leaves any other error as it is.
    pub fn reworded(mut self, change: impl Fn(&str) -> String) -> Self {
        if let Self::Rejected(Rejection::Refused { words, cause }) = &mut self {
            *words = change(words);
            if let Some(RejectionCause::UnclosedBrace { notes }) = cause {
                *notes = change(notes);
            }
        }
        self
    }

    /// Gives a compiler's refusal its cause, and leaves any other error as it is.
    pub fn caused_by(mut self, found: RejectionCause) -> Self {
        if let Self::Rejected(Rejection::Refused { cause, .. }) = &mut self {
            *cause = Some(found);
        }
        self
    }
}

/// A failure that names no source is a broken toolchain's, as with no linker.
pub fn blame(failure: BuildError) -> PrepareError {
    let words = match failure {
        BuildError::Refused(words) => words,
        BuildError::Unable(error) => return error.into(),
    };
    if words.contains("banrye_solution") || words.contains("banrye_caller") {
        return PrepareError::refused(words);
    }
    RunError::ToolFailed(words.trim().to_owned()).into()
}

/// An error unless the harness found something to run.
pub fn require_entry(inspection: Inspection) -> Result<Entrance, PrepareError> {
    match inspection {
        Inspection::Runnable(entrance) => Ok(entrance),
        Inspection::Refused(words) => Err(PrepareError::refused(words)),
        Inspection::NoEntry => Err(PrepareError::Rejected(Rejection::NoEntry)),
    }
}

impl From<RunError> for PrepareError {
    fn from(error: RunError) -> Self {
        Self::Unable(error)
    }
}

impl From<io::Error> for PrepareError {
    fn from(cause: io::Error) -> Self {
        Self::Unable(cause.into())
    }
}
