//! What stays the same from one solution, or one save of it, to the next.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::document::Document;
use super::error::{Error, InputError, ProblemError};
use super::event::{Event, Events};
use super::name::ProblemName;
use super::note::Note;
use super::problem::{ChosenProblem, Need};
use super::ready::ReadyProblem;
use super::request::Request;
use crate::catalogue::Listing;
use crate::process::{Cancel, lock};

/// It remembers the references' answers. Once cancelled, it is of no more use.
pub struct Session {
    pub(super) request: Arc<Request>,
    /// As it was named or picked, whatever its form.
    pub(super) name: ProblemName,
    pub(super) ready: Arc<ReadyProblem>,
    /// The user's own inputs.
    pub(super) given: Vec<String>,
    pub(super) cancel: Cancel,
    problem_notes: Mutex<Vec<Note>>,
}

impl Session {
    pub(super) fn new(
        request: Request,
        name: ProblemName,
        events: Events,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let in_form = if request.is_batch {
            name.in_batches().ok_or(ProblemError::NoBatch)?
        } else {
            name.clone()
        };
        let chosen = ChosenProblem::open(&in_form, &request.against, Need::Verdicts, events)?;
        let ready = chosen.ready(events, cancel)?;
        ready.require_inputs()?;
        if request.solutions.paths().iter().any(|file| ready.oracle.problem.has_reference(file)) {
            events(Event::Note(&Note::OwnReference));
        }
        let given = read_given(&ready, &request.inputs, events)?;
        Ok(Self {
            request: Arc::new(request),
            name,
            problem_notes: Mutex::new(ready.notes.clone()),
            ready: Arc::new(ready),
            given,
            cancel: cancel.clone(),
        })
    }

    /// With many cases to an input if this has one, and the other way round.
    pub(super) fn in_other_form(&self, events: Events) -> Result<Self, Error> {
        let request = Request {
            is_batch: !self.request.is_batch,
            follows_form: false,
            ..(*self.request).clone()
        };
        Self::new(request, self.name.clone(), events, &self.cancel)
    }

    /// The same request for another problem.
    pub(super) fn for_listing(
        &self,
        listing: &'static Listing,
        events: Events,
    ) -> Result<Self, Error> {
        Self::new((*self.request).clone(), ProblemName::exactly(listing), events, &self.cancel)
    }

    /// The problem, named so that no file need tell or confirm it again.
    pub fn settled_name(&self) -> ProblemName {
        match self.name.listing() {
            Some(listing) => ProblemName::exactly(listing),
            None => self.name.clone(),
        }
    }

    /// The problem file and its programs. When one changes, the session is out of date.
    pub fn problem_files(&self) -> Vec<PathBuf> {
        let programs = self.ready.oracle.problem.programs();
        self.name.path().into_iter().chain(programs).cloned().collect()
    }

    /// Whether only the problem's generator knows which inputs are legal.
    pub fn relies_on_generator(&self) -> bool {
        !self.ready.oracle.problem.allows_own_inputs()
    }

    /// Says something of the problem, and keeps it for the reports. A like note is not said twice.
    pub(super) fn note(&self, note: Note, events: Events) {
        let mut notes = lock(&self.problem_notes);
        let kind = std::mem::discriminant(&note);
        if notes.iter().all(|earlier| std::mem::discriminant(earlier) != kind) {
            events(Event::Note(&note));
            notes.push(note);
        }
    }

    pub(super) fn problem_notes(&self) -> Vec<Note> {
        lock(&self.problem_notes).clone()
    }
}

/// A solution is blamed only for inputs that the judge could give.
fn read_given(
    ready: &ReadyProblem,
    files: &[PathBuf],
    events: Events,
) -> Result<Vec<String>, Error> {
    let mut given = Vec::new();
    for file in files {
        let prompt = || events(Event::Note(&Note::TypeInput));
        given.extend(ready.read(Document::open(file, prompt).map_err(InputError::Unread)?)?);
    }
    for input in &given {
        ready.require_usable(input)?;
    }
    Ok(given)
}
