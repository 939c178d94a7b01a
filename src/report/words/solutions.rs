//! The words for why a file is not taken for a solution of a problem.

use std::cmp::Reverse;

use crate::catalogue::{Clue, Listing, OtherProblem};
use crate::draw::layout::{list, paragraph};
use crate::engine::{LeftOut, LeftOutReason, Mismatch};
use crate::messages::Message;

/// `file` is as it would be typed.
pub fn unidentified(file: &str, candidates: &[&Listing]) -> Message {
    if candidates.is_empty() {
        return t!("identify-none", file = file);
    }
    let mut commands = String::new();
    for listing in candidates {
        commands += &format!("\n  banrye check {} {file}    # {}", listing.id, listing.title());
    }
    t!("identify-unsure", file = file, commands = commands)
}

pub fn of_other_problem(file: &str, listing: &Listing, reason: &Mismatch) -> Message {
    t!(
        "title-disagrees",
        file = file,
        title = listing.title(),
        id = listing.id,
        reason = mismatch(reason)
    )
}

fn mismatch(mismatch: &Mismatch) -> Message {
    match mismatch {
        Mismatch::Names(OtherProblem { name, clue }) => match clue {
            Clue::SourceLink => t!("other-by-link", other = name),
            Clue::FileName => t!("other-by-file", other = name),
            Clue::Readme => t!("other-by-readme", other = name),
            Clue::FolderName => t!("other-by-folder", other = name),
        },
        Mismatch::SolvesNamesake(namesake) => t!("other-namesake", other = namesake.label()),
        Mismatch::IsProgram(function) => t!("other-program", function = function),
        Mismatch::ParameterCount { declared, function } => {
            let declared = format!("{}({})", function.name, declared.join(", "));
            t!("other-parameters", declared = declared, function = function)
        }
        Mismatch::ParameterKind { name, taken, given } => {
            let taken = t!("value-kind", kind = taken.id());
            let given = t!("value-kind", kind = given.id());
            t!("other-kind", name = name, taken = taken, given = given)
        }
    }
}

pub fn why_left_out(LeftOut { path, reason }: &LeftOut) -> Message {
    match reason {
        LeftOutReason::Unreadable => t!("left-out-unreadable"),
        LeftOutReason::Hidden => t!("left-out-hidden"),
        LeftOutReason::OfTools => t!("left-out-tools"),
        LeftOutReason::Linked => t!("left-out-linked"),
        LeftOutReason::OtherLanguage => {
            t!("left-out-language", extension = path.extension().unwrap_or_default().display())
        }
        LeftOutReason::OfProblem => t!("left-out-own"),
        LeftOutReason::TooLarge { most_bytes } => t!("left-out-too-large", most = most_bytes >> 20),
        LeftOutReason::NoFunction(function) => t!("left-out-no-function", function = function),
        LeftOutReason::ReadsNoInput => t!("left-out-no-input"),
        LeftOutReason::Mismatch(reason) => mismatch(reason),
        LeftOutReason::OfUnlistedProblem => t!("left-out-unlisted"),
        LeftOutReason::Unidentified => t!("left-out-unidentified"),
    }
}

/// A line for each reason, with its count and its first file, the commonest first.
pub fn left_out_counts(left_out: &[LeftOut], names: Vec<String>) -> Vec<String> {
    let mut counted: Vec<(Message, usize, String)> = Vec::new();
    for (file, name) in left_out.iter().zip(names) {
        let reason = match file.reason {
            LeftOutReason::NoFunction(_) => t!("left-out-no-solution"),
            LeftOutReason::Mismatch(_) => t!("left-out-mismatch"),
            _ => why_left_out(file),
        };
        match counted.iter_mut().find(|(earlier, ..)| *earlier == reason) {
            Some((_, count, _)) => *count += 1,
            None => counted.push((reason, 1, name)),
        }
    }
    counted.sort_by_key(|(_, count, _)| Reverse(*count));
    let line = |(reason, count, file): (Message, usize, String)| {
        t!("left-out-counted", others = count - 1, reason = reason, file = file).to_string()
    };
    counted.into_iter().map(line).collect()
}

/// A line for each, which calls it by the next of `names`.
pub fn left_out_lines(
    left_out: &[LeftOut],
    names: impl IntoIterator<Item = String>,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (file, name) in left_out.iter().zip(names) {
        lines.push(t!("left-out-file", file = name, reason = why_left_out(file)).to_string());
    }
    lines
}

/// Those lines for a terminal. Empty if there are none.
pub fn left_out_list(lines: &[String]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let files = list(&t!("left-out-heading").to_string(), lines);
    format!("{files}{}\n", paragraph(t!("left-out-advice")))
}
