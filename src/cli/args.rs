//! The arguments. Their help is in the catalogue, so that it comes in both languages.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::messages::{Lang, Message};

#[derive(Parser)]
#[command(name = "banrye", bin_name = "banrye", version, max_term_width = 100)]
pub struct Cli {
    #[arg(long, global = true, value_parser = lang)]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(super::solve::SolveArgs),
    Explain(super::explain::ExplainArgs),
    Check(super::check::CheckArgs),
    Gen(super::generate::GenArgs),
    Rules(super::rules::RulesArgs),
    Completions(super::completions::CompletionsArgs),
}

#[derive(Args)]
pub struct InputArgs {
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    pub text: Option<OsString>,
}

/// Touches neither the catalogue nor the locale.
pub fn parse(arguments: &[OsString]) -> Result<Command, clap::Error> {
    Ok(Cli::try_parse_from(arguments)?.command)
}

/// The process's arguments, less a good `--lang`, which is put into effect. clap would see it
/// too late for an error in an earlier argument, and not at all after `help`.
pub fn after_choosing_lang() -> Vec<OsString> {
    let mut words = std::env::args_os().peekable();
    let (mut kept, mut chosen) = (Vec::new(), None);
    while let Some(word) = words.next_if(|word| word != "--") {
        let is_flag = word == "--lang";
        let tag = match is_flag {
            true => words.peek().and_then(|tag| tag.to_str()),
            false => word.to_str().and_then(|word| word.strip_prefix("--lang=")),
        };
        match tag.and_then(Lang::from_tag) {
            Some(lang) => {
                chosen = Some(lang);
                words.next_if(|_| is_flag);
            }
            None => kept.push(word),
        }
    }
    if let Some(lang) = chosen {
        lang.choose();
    }
    kept.into_iter().chain(words).collect()
}

fn lang(tag: &str) -> Result<Lang, Message> {
    Lang::from_tag(tag).ok_or_else(|| t!("usage-unknown-lang", name = tag))
}
