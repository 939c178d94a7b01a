//! From a request to its report.

use super::candidate::Candidate;
use super::error::Error;
use super::event::Events;
use super::note::Note;
use super::report::{Checked, Report};
use super::request::{Request, Solutions};
use super::session::Session;
use super::submission::Submission;
use super::{group, pick, repository, title};
use crate::check::Hint;
use crate::process::Cancel;
use crate::runner::Solution;

/// `cancel` ends whatever build or run is under way, and the result is then [`Error::Cancelled`].
pub fn run(request: Request, events: Events, cancel: &Cancel) -> Result<Checked, Error> {
    if request.is_of_many_problems() {
        let group = unless_cancelled(cancel, || repository::check(request, events, cancel))?;
        return Ok(Checked::Group(group));
    }
    let session = open(request, events, cancel)?;
    check(&session, &[], events)
}

/// The first half of [`run`]: finds the problem, and builds its programs.
pub fn open(request: Request, events: Events, cancel: &Cancel) -> Result<Session, Error> {
    unless_cancelled(cancel, || {
        let picked = pick::pick_problem(&request)?;
        let solutions = request.solutions.clone();
        let mut session = Session::new(request, picked.name, events, cancel)?;
        if let Solutions::One(solution) = &solutions {
            session = title::confirmed(session, solution, events)?;
            note_told_language(&session, solution, events);
        }
        if let (Some(clue), Some(listing)) = (picked.clue, session.ready.listing) {
            session.note(Note::Identified(listing, clue), events);
        }
        Ok(session)
    })
}

/// The second half, which may be repeated as a file changes. Its `earlier` counterexamples go
/// first.
pub fn check(session: &Session, earlier: &[String], events: Events) -> Result<Checked, Error> {
    unless_cancelled(&session.cancel, || match &session.request.solutions {
        Solutions::One(solution) => {
            Ok(Checked::One(Box::new(check_one(session, solution, earlier, events)?)))
        }
        Solutions::Group(paths) => Ok(Checked::Group(group::check(session, paths, events)?)),
    })
}

/// Runs a solution on these inputs and the session's own, with no search and no shrinking.
pub fn try_inputs(
    session: &Session,
    solution: &Solution,
    inputs: &[String],
    events: Events,
) -> Result<Report, Error> {
    unless_cancelled(&session.cancel, || {
        Submission::build(session, solution, inputs, events)?.try_given()
    })
}

fn check_one(
    session: &Session,
    solution: &Solution,
    earlier: &[String],
    events: Events,
) -> Result<Report, Error> {
    let submission = Submission::build(session, solution, earlier, events)?;
    let report = submission.judge()?;
    if session.request.follows_form
        && report.findings.hints.contains(&Hint::OtherForm)
        && let Ok(other) = session.in_other_form(events)
    {
        return check_one(&other, solution, earlier, events);
    }
    submission.locate(report)
}

/// A wrong guess would end in a compile error, so the user must know that there was one.
fn note_told_language(session: &Session, solution: &Solution, events: Events) {
    if session.request.language.is_none()
        && let Some(candidate) = Candidate::of(solution, None)
        && candidate.has_no_extension()
        && let Some(language) = candidate.language
    {
        session.note(Note::ToldLanguage(language), events);
    }
}

/// Some steps are done without if they fail, so work that was cut short may seem to have ended
/// well.
fn unless_cancelled<T>(
    cancel: &Cancel,
    work: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    let outcome = work();
    if cancel.is_cancelled() {
        return Err(Error::Cancelled);
    }
    outcome
}
