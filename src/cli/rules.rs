//! `banrye rules`

use std::io::Write;
use std::process::ExitCode;

use super::outcome::Outcome;
use super::problems::ProblemId;
use crate::report::layout::paragraph;
use crate::report::rules::{heading, statement};

#[derive(clap::Args)]
pub struct RulesArgs {
    problem: Option<ProblemId>,
}

pub fn run(args: &RulesArgs) -> Outcome {
    let text = match args.problem {
        Some(problem) => with_problem!(problem, statement()),
        None => {
            let headings = ProblemId::ALL.iter().map(|&id| with_problem!(id, heading()) + "\n");
            headings.chain([paragraph(t!("rules-list-next"))]).collect()
        }
    };
    anstream::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
