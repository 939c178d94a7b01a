//! The words for why a request could not be carried out.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::check::{self, told, told_alone};
use super::{runner, solutions};
use crate::draft;
use crate::draw::shell::{path, quoted};
use crate::draw::style::without_colours;
use crate::engine::{
    DocumentError, Error, InputError, NoAnswer, Origin, PageFault, ProblemError, ReadFault,
    SolutionError,
};
use crate::messages::Message;
use crate::problem::file::{self, FileError};
use crate::report::read_error;
use crate::report::short_names::short_names;
use crate::solvers::limits::Excess;
use crate::text::{clipped, looks_like_input};

/// Safe for a terminal, and with colours.
pub fn error(error: &Error) -> String {
    match error {
        Error::Cancelled => told_alone(t!("check-cancelled")),
        Error::Problem(error) => problem(error),
        Error::Input(error) => input(error),
        Error::Solution(error) => solution(error),
        Error::Run(error) => told_alone(runner::error(error)),
    }
}

/// Without colours.
pub fn plain(error: &Error) -> String {
    without_colours(&self::error(error))
}

fn problem(error: &ProblemError) -> String {
    match error {
        ProblemError::NoBatch => told_alone(t!("batch-unsupported")),
        ProblemError::Unread(error) => document(error),
        ProblemError::FileTooLarge { name } => {
            told_alone(t!("file-too-large", path = name, most = file::LARGEST_BYTES >> 20))
        }
        ProblemError::BadFile { name, text, error } => problem_file(name, text, error),
        ProblemError::BadPage { name, fault } => told_alone(page(name, *fault)),
        ProblemError::IncompleteDraft { page, lack } => {
            let command = format!("banrye new {}", quoted(&path(page)));
            told_alone(t!("page-incomplete", what = lack, command = command))
        }
        ProblemError::Unsound { name, source, error } => check::error(error, name, source),
    }
}

fn problem_file(name: &str, text: &str, refusal: &FileError) -> String {
    let FileError { error, within, example } = refusal;
    let drawn = match within {
        Some(part) => read_error::draw(error, &t!("file-part", path = name).to_string(), part),
        None => read_error::draw(error, name, text),
    };
    match example {
        Some(number) => format!("{} {drawn}", t!("file-example", number = number)),
        None => drawn,
    }
}

fn page(name: &str, fault: PageFault) -> Message {
    match fault {
        PageFault::TooLarge => t!("page-too-large", path = name, most = draft::LARGEST_BYTES >> 20),
        PageFault::IsSql => t!("page-is-sql", path = name),
        PageFault::IsEnglish => t!("page-is-english", path = name),
        PageFault::IsSource => t!("page-is-source", path = name),
        PageFault::IsProblemFile => t!("page-is-problem-file", path = name),
        PageFault::IsInput => t!("page-is-input", path = name),
        PageFault::LostKorean => t!("page-lost-korean", path = name),
        PageFault::IsNoPage => t!("page-not-a-page", path = name),
    }
}

fn input(error: &InputError) -> String {
    match error {
        InputError::Unread(error) => document(error),
        InputError::BeyondJudge { name, excess } => {
            told_alone(t!("check-input-unfair", path = name, excess = self::excess(excess)))
        }
        InputError::Empty { name } => told_alone(t!("check-input-empty", path = name)),
        InputError::Refused { name, words } => told(t!("input-refused", path = name), words),
        InputError::Unverified(reason) => {
            told_alone(t!("given-unanswered", reason = no_answer(reason)))
        }
        InputError::Unanswered(reason) => told_alone(no_answer(reason)),
    }
}

pub fn excess(Excess { limit, value }: &Excess) -> Message {
    t!(
        "beyond-judge",
        quantity = t!(format!("quantity-{}", limit.name)),
        value = value,
        min = limit.judge.start(),
        max = limit.judge.end()
    )
}

pub fn no_answer(reason: &NoAnswer) -> Message {
    match reason {
        NoAnswer::Illegal => t!("answer-illegal"),
        NoAnswer::NoReference { problem } => t!("answer-no-reference", path = problem),
        NoAnswer::TooSlow => t!("answer-too-slow"),
        NoAnswer::Doubtful(doubt) => t!("answer-doubtful", reason = check::doubt(doubt)),
    }
}

fn solution(error: &SolutionError) -> String {
    let typed = |file: &Path| quoted(&path(file));
    match error {
        SolutionError::Unread(error) => document(error),
        SolutionError::Unidentified { file, candidates } => {
            told_alone(solutions::unidentified(&typed(file), candidates))
        }
        SolutionError::OfUnlistedPage { file, page } => {
            told_alone(t!("identify-other-page", page = typed(page), file = typed(file)))
        }
        SolutionError::OfOtherProblem { file, listing, mismatch } => {
            told_alone(solutions::of_other_problem(&typed(file), listing, mismatch))
        }
        SolutionError::NoSourceIn(folder) => {
            told_alone(t!("group-no-solutions", path = folder.display()))
        }
        SolutionError::TooManySources { most } => {
            told_alone(t!("group-too-many-files", most = most))
        }
        SolutionError::TooManySolutions { most } => told_alone(t!("group-too-many", most = most)),
        SolutionError::AllLeftOut { title, given, left_out } => {
            let files: Vec<&Path> = left_out.iter().map(|it| it.path.as_path()).collect();
            let names = short_names(&files, given);
            let (cause, lines) = match title {
                Some(title) => {
                    (t!("left-out-all", title = title), solutions::left_out_lines(left_out, names))
                }
                None => (t!("left-out-all-unknown"), solutions::left_out_counts(left_out, names)),
            };
            format!("{}\n{}", told_alone(cause), solutions::left_out_list(&lines).trim_end())
        }
    }
}

fn document(DocumentError { origin, fault }: &DocumentError) -> String {
    match fault {
        ReadFault::Io(cause) => told_alone(unreadable(origin, cause)),
        ReadFault::Refused { error, text } => read_error::draw(error, &origin.name(), text),
    }
}

fn unreadable(origin: &Origin, cause: &io::Error) -> Message {
    use ErrorKind::{FileTooLarge, InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    let name = origin.name();
    match (origin, cause.kind()) {
        // Windows calls opening a folder a lack of permission.
        (Origin::File(file), _) if file.is_dir() => t!("input-is-folder", path = name),
        (Origin::File(file), NotFound | NotADirectory | InvalidFilename) => no_file(file),
        (_, PermissionDenied) => t!("input-forbidden", path = name),
        (_, FileTooLarge) => t!("input-too-big", path = name),
        _ => t!("input-unreadable", path = name, cause = cause),
    }
}

fn no_file(file: &Path) -> Message {
    let name = file.display().to_string();
    // Windows hides the `.txt` that Notepad adds.
    let similar = file.with_added_extension("txt");
    if similar.is_file() {
        return t!("input-no-file-but", path = name, similar = similar.display());
    }
    if looks_like_input(&name) {
        let first_line = name.lines().next().unwrap_or_default();
        return t!("input-is-pasted", path = clipped(first_line, 40));
    }
    t!("input-no-file", path = name)
}
