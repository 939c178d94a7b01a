//! The arguments. Their help is in the catalogue, so that it comes in both languages.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::outcome::Stop;
use super::problems::ProblemId;
use crate::messages::Lang;

#[derive(Parser)]
#[command(name = "banrye", version)]
pub struct Cli {
    #[arg(long, global = true, value_name = "ko|en", value_parser = lang)]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(super::solve::SolveArgs),
    Explain(super::explain::ExplainArgs),
    Rules(super::rules::RulesArgs),
}

#[derive(Args)]
pub struct InputArgs {
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    pub text: Option<OsString>,
}

pub fn parse() -> Result<Command, Stop> {
    let cli = Cli::parse();
    if let Some(lang) = cli.lang {
        lang.choose();
    }
    Ok(cli.command)
}

fn lang(tag: &str) -> Result<Lang, String> {
    Lang::from_tag(tag).ok_or_else(|| "ko, en".to_owned())
}

impl std::str::FromStr for ProblemId {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::from_name(name).ok_or_else(|| "turret, cards, defense".to_owned())
    }
}
