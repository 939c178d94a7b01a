//! The command line: arguments, and one small file a command.

#[macro_use]
mod problems;

mod args;
mod explain;
mod load;
mod outcome;
mod rules;
mod solve;

use std::process::ExitCode;

use args::Command;
use outcome::Outcome;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    outcome::exit_code(args::parse().and_then(run))
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Solve(args) => with_problem!(args.problem, solve::run(&args)),
        Command::Explain(args) => with_problem!(args.problem, explain::run(&args)),
        Command::Rules(args) => rules::run(&args),
    }
}
