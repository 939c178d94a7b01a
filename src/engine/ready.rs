//! A problem with its programs built, and the inputs and answers that it gives a user.

use super::document::Document;
use super::error::{Error, InputError, NoAnswer, ProblemError};
use super::note::Note;
use crate::catalogue::{Listing, Solver};
use crate::check::{Answer, CheckError, Effort, Oracle};
use crate::input::each_row;

pub struct ReadyProblem {
    pub listing: Option<&'static Listing>,
    /// What to call it in a message or a command: its id, or its file's path.
    pub name: String,
    pub title: String,
    pub oracle: Oracle,
    pub(super) notes: Vec<Note>,
}

impl ReadyProblem {
    /// Adds what the words of a check's error need to know of the problem.
    pub fn error(&self, error: CheckError) -> Error {
        match error {
            CheckError::Cancelled => Error::Cancelled,
            CheckError::Run(error) => error.into(),
            other => Error::Problem(ProblemError::Unsound {
                name: self.name.clone(),
                source: self.oracle.problem.description.source.clone(),
                error: Box::new(other),
            }),
        }
    }

    /// Refuses a problem of which no input can be made.
    pub fn require_inputs(&self) -> Result<(), Error> {
        self.oracle.require_inputs().map_err(|error| self.error(error))
    }

    /// The inputs in a text of the user's, in their canonical form, once they are known to be
    /// legal.
    pub fn read(&self, document: Document) -> Result<Vec<String>, Error> {
        let name = document.origin.name();
        let description = &self.oracle.problem.description;
        let inputs = match self.listing.and_then(|listing| listing.solver.as_ref()) {
            Some(solver) => self.read_games(solver, document)?,
            None => document.read(|text| description.pasted(text)).map_err(InputError::Unread)?,
        };
        for input in &inputs {
            if let Some(run) = self.oracle.refusal(input).map_err(|error| self.error(error))? {
                return Err(InputError::Refused { name, words: run.output + &run.stderr }.into());
            }
            self.oracle.take_as_given(input);
        }
        Ok(inputs)
    }

    /// A solver's own reader takes more than the judge would give.
    fn read_games(&self, solver: &Solver, document: Document) -> Result<Vec<String>, InputError> {
        let name = document.origin.name();
        let games = document.read(|text| each_row(text, solver.read_given));
        let mut inputs = Vec::new();
        for game in games.map_err(InputError::Unread)? {
            if let Some(excess) = game.beyond_judge() {
                return Err(InputError::BeyondJudge { name, excess });
            }
            let input = game.text();
            if self.oracle.problem.description.read(&input).is_err() {
                return Err(InputError::Empty { name });
            }
            inputs.push(input);
        }
        Ok(inputs)
    }

    /// What the references say of an input, given all the time that they may have.
    pub fn consult(&self, input: &str) -> Result<Answer, Error> {
        self.oracle.answer(input, Effort::Full).map_err(|error| self.error(error))
    }

    /// The answer's text, or why it has none.
    pub fn believed(&self, answer: Answer) -> Result<String, NoAnswer> {
        match answer {
            Answer::Known(answer) => Ok(answer.to_string()),
            Answer::Refused(_) | Answer::BreaksGuarantee(_) => Err(NoAnswer::Illegal),
            Answer::NoReference => Err(NoAnswer::NoReference { problem: self.name.clone() }),
            Answer::TooSlow => Err(NoAnswer::TooSlow),
            Answer::Doubtful(doubt) => Err(NoAnswer::Doubtful(doubt)),
        }
    }

    /// A search skips an input that it cannot use, but one that the user gave must not vanish.
    pub(super) fn require_usable(&self, input: &str) -> Result<(), Error> {
        let answer = self.consult(input)?;
        if self.oracle.allows(&answer) {
            return Ok(());
        }
        if let Answer::BreaksGuarantee(place) = answer {
            return Err(self.error(CheckError::GivenBreaksGuarantee(place)));
        }
        self.believed(answer).map_err(InputError::Unverified)?;
        Ok(())
    }
}
