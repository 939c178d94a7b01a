//! Picks a group's files. Of a folder it takes only what looks like a solution of the problem,
//! since the rest may be anything.

use std::path::{Path, PathBuf};

use super::candidate::{Candidate, text_of};
use super::error::SolutionError;
use super::mismatch::{LeftOutReason, Mismatch};
use super::name::ProblemName;
use super::parameters;
use super::session::Session;
use super::walk::{SortedFiles, real};
use crate::catalogue::{Clues, links};
use crate::problem::Problem;

const MOST_SOLUTIONS: usize = 200;

/// A file that is named is always a solution.
pub fn sort(session: &Session, paths: &[PathBuf]) -> Result<SortedFiles<()>, SolutionError> {
    let sorter = Sorter::new(session);
    let mut sorted = SortedFiles::new();
    for path in paths {
        if path.is_dir() {
            // The user has said what the named folder is for, whatever it is called.
            sorted.add_folder(path, &|candidate, folders| sorter.admit(candidate, folders))?;
        } else {
            sorted.solutions.push((path.clone(), ()));
        }
    }
    let sorted = sorted.deduplicated();
    if sorted.solutions.len() > MOST_SOLUTIONS {
        return Err(SolutionError::TooManySolutions { most: MOST_SOLUTIONS });
    }
    Ok(sorted)
}

/// Why a source's own code is not that of a solution. `has_number` tells whether a name or a link
/// has the problem's number, which outweighs the parameters.
pub fn misfit(problem: &Problem, candidate: &Candidate, has_number: bool) -> Option<LeftOutReason> {
    let outline = candidate.outline()?;
    if problem.required_function().is_none() && outline.reads_input() {
        return None;
    }
    // A source that is cut short may lack just the part that would tell.
    let Some(function) = problem.entry.signature() else {
        return (!outline.is_unfinished()).then_some(LeftOutReason::ReadsNoInput);
    };
    let declarations = outline.declarations(&function.name);
    if declarations.is_empty() && !outline.is_unfinished() {
        return Some(LeftOutReason::NoFunction(function.clone()));
    }
    if has_number {
        return None;
    }
    parameters::mismatch(problem, &declarations).map(LeftOutReason::Mismatch)
}

struct Sorter<'a> {
    problem: &'a Problem,
    /// The problem's own.
    programs: Vec<PathBuf>,
    /// The problem's titles, numbers and link.
    marks: Vec<String>,
    /// Whether it is a problem file that goes by its file's name.
    is_untitled: bool,
}

impl<'a> Sorter<'a> {
    fn new(session: &'a Session) -> Self {
        let title = &session.ready.title;
        let marks = match &session.name {
            ProblemName::Listed(found) => found.likeliest().marks(),
            ProblemName::File(path) | ProblemName::Page(path) => marks_of_file(path, title),
        };
        Self {
            problem: &session.ready.oracle.problem,
            programs: session.problem_files().iter().map(|file| real(file)).collect(),
            marks,
            is_untitled: session.name.path().is_some_and(|path| path.ends_with(title)),
        }
    }

    fn admit(&self, candidate: &Candidate, folders: &Path) -> Result<(), LeftOutReason> {
        if self.programs.contains(&real(candidate.name())) {
            return Err(LeftOutReason::OfProblem);
        }
        let clues = candidate.clues_within(folders);
        if !self.may_be_any_problem(&clues)
            && let Some(other) = clues.other_problem(&self.marks)
        {
            return Err(LeftOutReason::Mismatch(Mismatch::Names(other)));
        }
        misfit(self.problem, candidate, clues.has_number_of(&self.marks)).map_or(Ok(()), Err)
    }

    /// A problem file with no title may be of any problem that has its parameters.
    fn may_be_any_problem(&self, clues: &Clues) -> bool {
        let parameters = self.problem.entry.signature().into_iter().flat_map(|it| &it.parameters);
        let names: Vec<String> = parameters.map(|parameter| parameter.name.clone()).collect();
        self.is_untitled && clues.parameters.contains(&names)
    }
}

fn marks_of_file(path: &Path, title: &str) -> Vec<String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut marks = vec![title.to_owned(), stem.into_owned()];
    marks.extend(links(&text_of(path).unwrap_or_default()));
    marks
}
