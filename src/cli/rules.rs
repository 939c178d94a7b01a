//! `banrye rules`

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::args::RulesArgs;
use super::outcome::{Outcome, Stop, show_notes_only};
use super::usage;
use crate::catalogue;
use crate::engine::{ChosenProblem, Need, ProblemName};
use crate::report::rules;

pub fn run(args: &RulesArgs) -> Outcome {
    let text = describe(&args.problem.join(OsStr::new(" ")), args.mistakes)?;
    anstream::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// The problem that the words name, or else a list of those that they may stand for.
fn describe(words: &OsStr, shows_mistakes: bool) -> Result<String, Stop> {
    // Hundreds of lines would scroll off a screen, but a pipe or a file is there to be searched.
    if words.is_empty() && io::stdout().is_terminal() {
        return Ok(rules::overview());
    }
    if words.is_empty() {
        return Ok(rules::list(catalogue::all().collect()));
    }
    if let Some(name) = ProblemName::parse(words) {
        let chosen = ChosenProblem::open(&name, &[], Need::Description, &show_notes_only)?;
        return Ok(match chosen.listing {
            Some(listing) => rules::listed(listing, shows_mistakes),
            None => rules::described(&chosen.title, None, &chosen.problem),
        });
    }
    let words = words.to_string_lossy();
    let found = catalogue::search(&words);
    if found.is_empty() {
        return Err(usage::no_such_problem(&words, Some("rules")));
    }
    Ok(rules::list(found))
}
