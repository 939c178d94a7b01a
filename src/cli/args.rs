//! The arguments. Their help is among the messages, so that it comes in both languages.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{OsStringValueParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::names::{self, ProblemOrSolution};
use crate::engine::{DEFAULT_SEED, ProblemName};
use crate::languages::Language;
use crate::messages::{Lang, Message};
use crate::process::trust_sources;
use crate::report::words::runner::language_ids;

#[derive(Parser)]
#[command(name = "banrye", bin_name = "banrye", version, max_term_width = 100)]
pub struct Cli {
    #[arg(long, global = true, value_parser = lang)]
    lang: Option<Lang>,
    #[arg(long, global = true)]
    trust: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    App(AppArgs),
    Extension(ExtensionArgs),
    Solve(SolveArgs),
    Explain(ExplainArgs),
    Check(CheckArgs),
    New(NewArgs),
    Gen(GenArgs),
    Rules(RulesArgs),
    Doctor,
    Completions(CompletionsArgs),
}

#[derive(Args, Default)]
pub struct AppArgs {
    #[arg(long)]
    pub port: Option<u16>,
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct ExtensionArgs {
    pub action: ExtensionAction,
    #[arg(long)]
    pub profile: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExtensionAction {
    Install,
    Remove,
}

#[derive(Args)]
pub struct InputArgs {
    pub file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    pub text: Option<OsString>,
}

#[derive(Args)]
pub struct SolveArgs {
    #[arg(value_parser = problem())]
    pub problem: ProblemName,
    #[command(flatten)]
    pub input: InputArgs,
    #[arg(long)]
    pub against: Vec<PathBuf>,
    #[arg(long)]
    pub strict: bool,
    #[arg(long)]
    pub batch: bool,
}

#[derive(Args)]
pub struct ExplainArgs {
    #[arg(value_parser = problem())]
    pub problem: ProblemName,
    #[command(flatten)]
    pub input: InputArgs,
    #[arg(long, value_name = "A..B", allow_negative_numbers = true)]
    pub turns: Option<String>,
    #[arg(long, group = "view")]
    pub grids: bool,
    #[arg(long, group = "view")]
    pub json: bool,
    #[arg(long, value_name = "OUT", group = "view")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct CheckArgs {
    #[arg(value_parser = OsStringValueParser::new().try_map(names::problem_or_solution))]
    pub problem: ProblemOrSolution,
    #[arg(conflicts_with = "run")]
    pub solution: Vec<PathBuf>,
    #[arg(long, value_parser = language, conflicts_with = "run")]
    pub language: Option<Language>,
    #[arg(long)]
    pub against: Vec<PathBuf>,
    #[arg(long)]
    pub run: Option<String>,
    #[arg(long, default_value_t = DEFAULT_SEED, hide_default_value = true)]
    pub seed: u64,
    #[arg(long)]
    pub cases: Option<NonZero<usize>>,
    #[arg(long)]
    pub input: Vec<PathBuf>,
    #[arg(long)]
    pub jobs: Option<NonZero<usize>>,
    #[arg(long, value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_parser = RangedU64ValueParser::<u64>::new().range(1..=1 << 30))]
    pub memory_limit: Option<u64>,
    #[arg(long)]
    pub batch: bool,
    #[arg(long)]
    pub pypy: bool,
    #[arg(long)]
    pub fix: bool,
    #[arg(long, conflicts_with = "fix")]
    pub no_fix: bool,
    #[arg(long, conflicts_with = "fix")]
    pub no_diagnosis: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with_all = ["json", "watch", "run"])]
    pub markdown: bool,
    #[arg(long, conflicts_with_all = ["json", "markdown"])]
    pub events: bool,
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[arg(long, conflicts_with = "run")]
    pub watch: bool,
}

fn seconds(text: &str) -> Result<Duration, clap::Error> {
    match text.parse() {
        Ok(seconds) if (0.001..=86_400.0).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(clap::Error::new(clap::error::ErrorKind::InvalidValue)),
    }
}

#[derive(Args)]
pub struct NewArgs {
    pub page: PathBuf,
    #[arg(long)]
    pub against: Vec<PathBuf>,
    #[arg(long, default_value = "problem.toml", hide_default_value = true)]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct GenArgs {
    #[arg(value_parser = problem())]
    pub problem: ProblemName,
    #[arg(long, default_value = "random", hide_default_value = true)]
    pub shape: String,
    #[arg(long, default_value_t = DEFAULT_SEED, hide_default_value = true)]
    pub seed: u64,
    #[arg(long, requires = "out")]
    pub count: Option<NonZero<u64>>,
    #[arg(long)]
    pub out: Option<PathBuf>,
    #[arg(long)]
    pub against: Vec<PathBuf>,
}

#[derive(Args)]
pub struct RulesArgs {
    pub problem: Vec<OsString>,
    #[arg(long, requires = "problem")]
    pub mistakes: bool,
}

#[derive(Args)]
pub struct CompletionsArgs {
    #[arg(ignore_case = true)]
    pub shell: Shell,
}

fn problem() -> impl TypedValueParser<Value = ProblemName> {
    OsStringValueParser::new().try_map(names::problem)
}

/// Touches neither the messages nor the locale. `--trust` is put into effect.
pub fn parse(arguments: &[OsString]) -> Result<Command, clap::Error> {
    let cli = Cli::try_parse_from(arguments)?;
    if cli.trust {
        trust_sources();
    }
    Ok(cli.command)
}

/// The process's arguments, less a good `--lang`, which is put into effect. clap would see it
/// too late for an error in an earlier argument, and not at all after `help`.
pub fn after_choosing_lang() -> Vec<OsString> {
    let mut words = std::env::args_os().peekable();
    let mut kept = Vec::new();
    let mut chosen = None;
    while let Some(word) = words.next_if(|word| word != "--") {
        let text = word.to_str().unwrap_or_default();
        let next = words.peek().and_then(|next| next.to_str()).unwrap_or_default();
        if let Some(lang) = text.strip_prefix("--lang=").and_then(Lang::from_tag) {
            chosen = Some(lang);
        } else if text == "--lang"
            && let Some(lang) = Lang::from_tag(next)
        {
            chosen = Some(lang);
            words.next();
        } else {
            kept.push(word);
        }
    }
    if let Some(lang) = chosen {
        lang.choose();
    }
    kept.into_iter().chain(words).collect()
}

pub fn mentions_events(arguments: &[OsString]) -> bool {
    arguments.iter().take_while(|word| *word != "--").any(|word| word == "--events")
}

fn language(name: &str) -> Result<Language, Message> {
    Language::named(name)
        .ok_or_else(|| t!("usage-unknown-language", name = name, ids = language_ids()))
}

fn lang(tag: &str) -> Result<Lang, Message> {
    Lang::from_tag(tag).ok_or_else(|| t!("usage-unknown-lang", name = tag))
}
