//! Checks each solution in some folders against its own problem.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::candidate::Candidate;
use super::error::{Error, SolutionError};
use super::event::{Event, Events};
use super::folder::misfit;
use super::group::{GroupCheck, Numbering};
use super::mismatch::{LeftOutReason, Mismatch};
use super::name::ProblemName;
use super::report::GroupReport;
use super::request::Request;
use super::session::Session;
use super::walk::{SortedFiles, real};
use crate::catalogue::{self, Guess, Listing};
use crate::process::Cancel;

pub fn check(request: Request, events: Events, cancel: &Cancel) -> Result<GroupReport, Error> {
    let folders = request.solutions.paths();
    let SortedFiles { solutions, left_out } = sort(folders)?;
    events(Event::LeftOut(&left_out));
    if solutions.is_empty() {
        let given = folders.to_vec();
        return Err(SolutionError::AllLeftOut { title: None, given, left_out }.into());
    }
    let count = solutions.len();
    let mut members = Vec::new();
    for (listing, files) in by_problem(solutions) {
        let session = Session::new(request.clone(), ProblemName::exactly(listing), events, cancel)?;
        let numbering = Numbering { before: members.len(), count };
        members.extend(GroupCheck::new(&session, &files, numbering, events).check_all()?);
        // Each report keeps its problem, and hundreds of largest inputs would fill the memory.
        session.ready.oracle.forget_inputs();
    }
    let request = Arc::new(request);
    Ok(GroupReport { request, ready: None, problem_notes: Vec::new(), members, left_out })
}

fn sort(folders: &[PathBuf]) -> Result<SortedFiles<&'static Listing>, SolutionError> {
    let mut sorted = SortedFiles::new();
    for root in folders {
        // It may be one problem's own folder.
        let own_name = PathBuf::from(real(root).file_name().unwrap_or_default());
        sorted
            .add_folder(root, &|candidate, below| problem_of(candidate, &own_name.join(below)))?;
    }
    Ok(sorted.deduplicated())
}

/// Nobody is there to ask, so a file that leaves any doubt is not run.
fn problem_of(candidate: &Candidate, folders: &Path) -> Result<&'static Listing, LeftOutReason> {
    let clues = candidate.clues_within(folders);
    let listing = match clues.guess() {
        Guess::Sure(listing, _) => listing,
        Guess::OtherPage => return Err(LeftOutReason::OfUnlistedProblem),
        Guess::Unsure(_) => return Err(LeftOutReason::Unidentified),
    };
    if let Some(other) = clues.other_problem(&listing.marks()) {
        return Err(LeftOutReason::Mismatch(Mismatch::Names(other)));
    }
    if !catalogue::namesakes(listing).is_empty() && !clues.has_number_of(&listing.marks()) {
        return Err(LeftOutReason::Unidentified);
    }
    // A helper or a test in a problem's folder has its number too, so the parameters always count.
    match misfit(&listing.problem(), candidate, false) {
        Some(reason) => Err(reason),
        None => Ok(listing),
    }
}

/// In the order of each problem's first file.
fn by_problem(
    solutions: Vec<(PathBuf, &'static Listing)>,
) -> Vec<(&'static Listing, Vec<PathBuf>)> {
    let mut problems: Vec<(&Listing, Vec<PathBuf>)> = Vec::new();
    for (file, listing) in solutions {
        match problems.iter_mut().find(|(earlier, _)| *earlier == listing) {
            Some((_, files)) => files.push(file),
            None => problems.push((listing, vec![file])),
        }
    }
    problems
}
