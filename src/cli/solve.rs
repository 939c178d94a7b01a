//! `banrye solve`

use std::io::Write;
use std::process::ExitCode;

use super::args::InputArgs;
use super::load;
use super::outcome::Outcome;
use super::problems::ProblemId;
use crate::problem::Problem;

#[derive(clap::Args)]
pub struct SolveArgs {
    pub problem: ProblemId,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run<P: Problem>(args: &SolveArgs) -> Outcome {
    let game = load::game::<P>(&args.input)?;
    std::io::stdout().write_all(P::solve(&game).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
