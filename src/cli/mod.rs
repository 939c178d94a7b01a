//! The command line: arguments, and one small file a command.

mod app;
mod args;
mod bar;
mod check;
mod completions;
mod destination;
mod doctor;
mod explain;
mod extension;
mod generate;
mod help;
mod input;
mod log;
mod names;
mod new;
mod outcome;
mod progress;
mod rules;
mod solve;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use crate::app::extension::host;
use crate::app::worker;
use crate::process::is_double_clicked;
use args::{AppArgs, Command};
use outcome::{Outcome, Stop};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    log::start_if_asked();
    let arguments = args::after_choosing_lang();
    // These two are started by programs, and are no commands.
    match arguments.get(1).and_then(|first| first.to_str()) {
        Some(worker::ARGUMENT) => return worker::main(),
        Some(caller) if host::is_caller(caller) => return host::main(caller),
        _ => (),
    }
    match parse_and_run(&arguments) {
        Ok(code) => code,
        Err(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Err(Stop::Error(complaint)) => {
            // Not from the parsed arguments, since they may be what is wrong.
            if args::mentions_events(&arguments) {
                complaint.print_as_event();
            } else {
                complaint.print();
            }
            ExitCode::from(2)
        }
    }
}

fn parse_and_run(arguments: &[OsString]) -> Outcome {
    if arguments.len() == 1 && is_double_clicked() {
        return app::run(&AppArgs::default());
    }
    // The commonest slip is a title with spaces and no quotes. It may even parse, as `카드 뭉치`
    // does.
    if arguments.iter().all(|argument| argument.is_ascii())
        && let Ok(command) = args::parse(arguments)
    {
        return run(command);
    }
    let arguments = names::with_title_joined(arguments.to_vec());
    match args::parse(&arguments) {
        Ok(command) => run(command),
        Err(error) => usage::answer(&arguments, error),
    }
}

fn run(command: Command) -> Outcome {
    match command {
        Command::App(args) => app::run(&args),
        Command::Extension(args) => extension::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Check(args) => check::run(&args),
        Command::New(args) => new::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Rules(args) => rules::run(&args),
        Command::Doctor => doctor::run(),
        Command::Completions(args) => completions::run(&args),
    }
}
