//! Settles which problem a request is about, where it names none or only a shared title.

use std::path::PathBuf;

use super::candidate::{Candidate, readme_beside};
use super::document::Document;
use super::error::SolutionError;
use super::name::ProblemName;
use super::request::{Request, Solutions};
use super::title;
use crate::catalogue::{Clue, Found, Guess, Listing};
use crate::languages::Language;

/// The most problems that a user is asked to choose among.
const MOST_OFFERED: usize = 9;

pub struct Picked {
    pub name: ProblemName,
    /// How it was picked, if the user did not name it.
    pub clue: Option<Clue>,
}

/// What a pasted source tells of itself.
pub struct Suggestion {
    pub language: Option<Language>,
    /// The likeliest first.
    pub problems: Vec<&'static Listing>,
    /// Whether it links to the one problem.
    pub is_sure: bool,
}

/// Runs nothing.
pub fn pick_problem(request: &Request) -> Result<Picked, SolutionError> {
    let candidate = match &request.solutions {
        Solutions::One(solution) => Candidate::of(solution, request.language),
        Solutions::Group(_) => None,
    };
    match (&request.problem, candidate) {
        (Some(ProblemName::Listed(Found::ByTitle(listings))), Some(candidate))
            if listings.len() > 1 =>
        {
            among(listings, &candidate)
        }
        (Some(name), _) => Ok(Picked { name: name.clone(), clue: None }),
        (None, Some(candidate)) => from_clues(&candidate),
        (None, None) => {
            Err(SolutionError::Unidentified { file: PathBuf::new(), candidates: Vec::new() })
        }
    }
}

pub fn suggest(source: &str, chosen: Option<Language>) -> Suggestion {
    let candidate = Candidate::pasted(source, chosen);
    let (mut problems, is_sure) = match candidate.clues().guess() {
        Guess::Sure(listing, _) => (vec![listing], true),
        Guess::Unsure(candidates) => (candidates, false),
        Guess::OtherPage => (Vec::new(), false),
    };
    problems.truncate(MOST_OFFERED);
    Suggestion { language: candidate.language, problems, is_sure }
}

fn among(listings: &[&'static Listing], candidate: &Candidate) -> Result<Picked, SolutionError> {
    // The check itself says what is wrong with a file that cannot be read.
    let fitting = match candidate.language {
        Some(_) => title::fitting(listings, candidate),
        None => listings[..1].to_vec(),
    };
    if fitting.len() > 1 {
        let file = candidate.name().to_owned();
        return Err(SolutionError::Unidentified { file, candidates: fitting });
    }
    Ok(Picked { name: ProblemName::Listed(Found::ByTitle(fitting)), clue: None })
}

fn from_clues(candidate: &Candidate) -> Result<Picked, SolutionError> {
    if let Some(file) = candidate.path {
        // A file that is missing or forbidden is said to be so.
        Document::open(file, || ()).map_err(SolutionError::Unread)?;
    }
    let file = candidate.name();
    match candidate.clues().guess() {
        Guess::Sure(listing, clue) => {
            let found = match clue {
                Clue::SourceLink | Clue::Readme => Found::Exactly(listing),
                Clue::FileName | Clue::FolderName => Found::ByTitle(vec![listing]),
            };
            Ok(Picked { name: ProblemName::Listed(found), clue: Some(clue) })
        }
        Guess::OtherPage => {
            let page = readme_beside(file).unwrap_or_default();
            Err(SolutionError::OfUnlistedPage { file: file.to_owned(), page })
        }
        Guess::Unsure(mut candidates) => {
            candidates.truncate(MOST_OFFERED);
            Err(SolutionError::Unidentified { file: file.to_owned(), candidates })
        }
    }
}
