//! What the PROBLEM argument can be.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};

use crate::catalogue;
use crate::engine::ProblemName;
use crate::languages::Language;
use crate::report::words::names::unknown_problem;

const MOST_TITLE_WORDS: usize = 8;
/// The arguments before this are the program and the command.
const FIRST_OF_TITLE: usize = 2;

/// The name that was typed.
#[derive(Debug)]
pub struct UnknownProblem(pub String);

impl fmt::Display for UnknownProblem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        unknown_problem(&self.0).fmt(out)
    }
}

impl std::error::Error for UnknownProblem {}

pub fn problem(argument: OsString) -> Result<ProblemName, UnknownProblem> {
    ProblemName::parse(&argument).ok_or_else(|| UnknownProblem(argument.to_string_lossy().into()))
}

/// The first argument of `check`.
#[derive(Clone)]
pub enum ProblemOrSolution {
    Problem(ProblemName),
    Solution(PathBuf),
    /// It may have a problem's name too, and then stands for that if solutions follow.
    Folder(PathBuf, Option<ProblemName>),
}

pub fn problem_or_solution(argument: OsString) -> Result<ProblemOrSolution, UnknownProblem> {
    if Path::new(&argument).is_dir() {
        let name = ProblemName::parse(&argument);
        return Ok(ProblemOrSolution::Folder(argument.into(), name));
    }
    if Language::of_file(argument.as_ref()).is_some() {
        return Ok(ProblemOrSolution::Solution(argument.into()));
    }
    problem(argument).map(ProblemOrSolution::Problem)
}

/// The arguments with a title that was typed without quotes made one, the longest if several are.
pub fn with_title_joined(mut arguments: Vec<OsString>) -> Vec<OsString> {
    for length in (2..=MOST_TITLE_WORDS).rev() {
        for start in FIRST_OF_TITLE..arguments.len() {
            let Some(words) = arguments.get(start..start + length) else { break };
            let joined = words.join(OsStr::new(" "));
            // In `42862 체육복`, the second may be a folder of solutions.
            let has_path = words[1..].iter().any(|word| Path::new(word).exists());
            if !has_path && is_title(&joined.to_string_lossy()) {
                arguments.splice(start..start + length, [joined]);
                return arguments;
            }
        }
    }
    arguments
}

/// Only names count, since an address is found inside any text. Spelling drops signs, but `-` and
/// `--` are arguments of their own.
fn is_title(words: &str) -> bool {
    !words.split(' ').any(|word| word.starts_with('-')) && catalogue::named(words).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_is_never_part_of_a_title() {
        let typed = ["banrye", "solve", "--", "더", "맵게", "-"].map(OsString::from);
        assert_eq!(with_title_joined(typed.into()), ["banrye", "solve", "--", "더 맵게", "-"]);
    }
}
