//! Why a request could not be carried out. None of these is a verdict on a solution.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::DocumentError;
use super::mismatch::{LeftOut, Mismatch};
use crate::catalogue::Listing;
use crate::check::{CheckError, Doubt};
use crate::messages::Message;
use crate::problem::file::FileError;
use crate::process::RunError;
use crate::solvers::limits::Excess;

pub enum Error {
    Cancelled,
    Problem(ProblemError),
    Input(InputError),
    Solution(SolutionError),
    Run(RunError),
}

/// `name` is what to call the problem or its file in a message.
pub enum ProblemError {
    /// It has no form with many cases to an input.
    NoBatch,
    Unread(DocumentError),
    FileTooLarge {
        name: String,
    },
    BadFile {
        name: String,
        text: String,
        error: Box<FileError>,
    },
    BadPage {
        name: String,
        fault: PageFault,
    },
    /// The draft of this page cannot be used until the user has mended it.
    IncompleteDraft {
        page: PathBuf,
        lack: Message,
    },
    /// One of its programs failed, or its description did. `source` has the description's places.
    Unsound {
        name: String,
        source: String,
        error: Box<CheckError>,
    },
}

/// Why a text is not a page that a problem can be drafted from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PageFault {
    TooLarge,
    IsSql,
    IsEnglish,
    IsSource,
    IsProblemFile,
    IsInput,
    /// Its Korean has turned into question marks.
    LostKorean,
    IsNoPage,
}

/// Of an input that the user gave. `name` is that of its file.
pub enum InputError {
    Unread(DocumentError),
    BeyondJudge {
        name: String,
        excess: Excess,
    },
    Empty {
        name: String,
    },
    /// `words` are the validator's.
    Refused {
        name: String,
        words: String,
    },
    /// It is to be tried on a solution, and nothing shows that it is legal.
    Unverified(NoAnswer),
    /// It is to be answered, and cannot be.
    Unanswered(NoAnswer),
}

/// Why an input has no right answer to believe.
pub enum NoAnswer {
    Illegal,
    NoReference { problem: String },
    TooSlow,
    Doubtful(Arc<Doubt>),
}

pub enum SolutionError {
    Unread(DocumentError),
    /// Nothing tells for sure which problem it is for. The likeliest come first; there may be none.
    Unidentified {
        file: PathBuf,
        candidates: Vec<&'static Listing>,
    },
    /// The README beside it is the page of a problem that is not listed.
    OfUnlistedPage {
        file: PathBuf,
        page: PathBuf,
    },
    /// A title alone picked the listing, and the file disagrees.
    OfOtherProblem {
        file: PathBuf,
        listing: &'static Listing,
        mismatch: Box<Mismatch>,
    },
    NoSourceIn(PathBuf),
    TooManySources {
        most: usize,
    },
    TooManySolutions {
        most: usize,
    },
    /// `given` are the files and folders that the user named. `title` is the problem's, if one was.
    AllLeftOut {
        title: Option<String>,
        given: Vec<PathBuf>,
        left_out: Vec<LeftOut>,
    },
}

/// What a program may tell errors apart by. The ids never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    Usage,
    UnknownProblem,
    BadProblem,
    BadInput,
    BadSolution,
    OtherProblem,
    NoToolchain,
    Environment,
    Untrusted,
    Cancelled,
    Output,
}

impl ErrorKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Usage => "usage",
            Self::UnknownProblem => "unknown-problem",
            Self::BadProblem => "bad-problem",
            Self::BadInput => "bad-input",
            Self::BadSolution => "bad-solution",
            Self::OtherProblem => "other-problem",
            Self::NoToolchain => "no-toolchain",
            Self::Environment => "environment",
            Self::Untrusted => "untrusted",
            Self::Cancelled => "cancelled",
            Self::Output => "output",
        }
    }

    /// `of_file` is the kind for a program that is missing or cannot be read.
    fn of_run(error: &RunError, of_file: Self) -> Self {
        match error {
            RunError::NoFile(_)
            | RunError::IsFolder(_)
            | RunError::Unreadable { .. }
            | RunError::TooLarge(_)
            | RunError::UnknownExtension(_)
            | RunError::UnknownLanguage
            | RunError::EmptyCommand
            | RunError::NoCommand(_)
            | RunError::CommandFailed { .. } => of_file,
            RunError::NoToolchain { .. } => Self::NoToolchain,
            RunError::Untrusted { .. } => Self::Untrusted,
            _ => Self::Environment,
        }
    }
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Cancelled => ErrorKind::Cancelled,
            Self::Problem(ProblemError::NoBatch) => ErrorKind::Usage,
            Self::Problem(ProblemError::Unsound { error, .. }) => match &**error {
                CheckError::Run(error) => ErrorKind::of_run(error, ErrorKind::BadProblem),
                CheckError::GivenBreaksGuarantee(_) => ErrorKind::BadInput,
                _ => ErrorKind::BadProblem,
            },
            Self::Problem(_) => ErrorKind::BadProblem,
            Self::Input(_) => ErrorKind::BadInput,
            Self::Solution(
                SolutionError::Unidentified { .. } | SolutionError::OfUnlistedPage { .. },
            ) => ErrorKind::UnknownProblem,
            Self::Solution(SolutionError::OfOtherProblem { .. }) => ErrorKind::OtherProblem,
            Self::Solution(_) => ErrorKind::BadSolution,
            Self::Run(error) => ErrorKind::of_run(error, ErrorKind::BadSolution),
        }
    }
}

impl From<ProblemError> for Error {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<SolutionError> for Error {
    fn from(error: SolutionError) -> Self {
        Self::Solution(error)
    }
}

impl From<RunError> for Error {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Cancelled => Self::Cancelled,
            other => Self::Run(other),
        }
    }
}
