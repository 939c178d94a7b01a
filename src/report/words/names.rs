//! The words for a name that stands for no problem.

use std::ffi::OsStr;
use std::path::Path;

use crate::catalogue::{self, Listing};
use crate::messages::Message;
use crate::text::nearest;

const MOST_SUGGESTIONS: usize = 4;

pub fn unknown_problem(name: &str) -> Message {
    if let Some((number, title)) = catalogue::unlisted(name) {
        return t!("usage-takes-a-function", number = number, title = title);
    }
    let cause = if is_file_name(name) {
        t!("usage-problem-first", name = name)
    } else {
        with_suggestion(t!("usage-unknown-problem", name = name), meant_by(name))
    };
    let (stated, others): (Vec<_>, Vec<_>) =
        catalogue::all().partition(|listing| listing.statement.is_some());
    let names: Vec<String> = stated.iter().map(|listing| short_names(listing).join(", ")).collect();
    t!("usage-problem-names", cause = cause, names = names.join("\n"), listed = others.len())
}

pub fn with_suggestion(cause: Message, suggestion: Option<String>) -> Message {
    let Some(suggestion) = suggestion else { return cause };
    let cause = cause.to_string();
    t!("usage-did-you-mean", cause = cause.trim_end_matches('.'), suggestion = suggestion)
}

fn is_file_name(name: &str) -> bool {
    let extension = Path::new(name).extension().and_then(OsStr::to_str).unwrap_or_default();
    // The dot in `42885. 구명보트` starts no extension.
    extension.starts_with(|letter: char| letter.is_ascii_alphabetic())
}

fn meant_by(name: &str) -> Option<String> {
    let file = format!("{name}.toml");
    if Path::new(&file).is_file() {
        return Some(file);
    }
    let near = catalogue::near(name).into_iter().take(MOST_SUGGESTIONS);
    let suggestions: Vec<String> = near.map(|listing| suggestion(name, listing)).collect();
    if suggestions.is_empty() { None } else { Some(suggestions.join(", ")) }
}

/// Of a problem that has short names, the one that was nearly typed is the one to show.
fn suggestion(typed: &str, listing: &Listing) -> String {
    if listing.statement.is_some()
        && let Some(name) = nearest(typed, short_names(listing))
    {
        return name.to_owned();
    }
    listing.label()
}

fn short_names(listing: &Listing) -> Vec<&str> {
    [listing.id.as_str()].into_iter().chain(listing.other_names.iter().copied()).collect()
}
