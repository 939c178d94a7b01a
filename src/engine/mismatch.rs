//! Why a file is not taken for a solution of a problem.

use std::path::PathBuf;

use crate::catalogue::{Listing, OtherProblem};
use crate::languages::ValueKind;
use crate::problem::Signature;

/// What in a file, or around it, is at odds with the problem.
#[derive(Clone)]
pub enum Mismatch {
    Names(OtherProblem),
    /// It reads standard input, where the problem wants this function.
    IsProgram(Signature),
    ParameterCount {
        declared: Vec<String>,
        function: Signature,
    },
    ParameterKind {
        name: String,
        taken: ValueKind,
        given: ValueKind,
    },
    /// It fails the examples, and passes those of this problem, which has the same title.
    SolvesNamesake(&'static Listing),
}

/// A source, or a folder of them, that a group's check does not run.
#[derive(Clone)]
pub struct LeftOut {
    pub path: PathBuf,
    pub reason: LeftOutReason,
}

#[derive(Clone)]
pub enum LeftOutReason {
    Unreadable,
    Hidden,
    /// A tool keeps its own sources there.
    OfTools,
    /// A link to a folder.
    Linked,
    /// Its extension is of a language that banrye does not run.
    OtherLanguage,
    /// One of the problem's own programs.
    OfProblem,
    TooLarge {
        most_bytes: u64,
    },
    NoFunction(Signature),
    ReadsNoInput,
    Mismatch(Mismatch),
    /// With no problem named: its link leads to one that banrye does not know.
    OfUnlistedProblem,
    /// With no problem named: nothing tells for sure which it is for.
    Unidentified,
}
