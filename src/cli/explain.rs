//! `banrye explain`

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use super::args::InputArgs;
use super::load;
use super::outcome::{Outcome, Stop};
use super::problems::ProblemId;
use crate::report::turns::Turns;
use crate::report::view::{View, ViewError};

#[derive(clap::Args)]
pub struct ExplainArgs {
    pub problem: ProblemId,
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, value_name = "A..B", allow_negative_numbers = true)]
    turns: Option<String>,
    #[arg(long, group = "view")]
    grids: bool,
    #[arg(long, group = "view")]
    json: bool,
}

pub fn run<P: View>(args: &ExplainArgs) -> Outcome {
    // Bad arguments are refused before the user is left typing an input.
    let turns = args.turns.as_deref().map_or(Ok(Turns::Unchosen), Turns::parse)?;
    let stream = match (args.grids, args.json) {
        (true, _) => P::GRIDS.ok_or(t!("grids-unsupported", problem = P::ID))?,
        (_, true) => P::JSON,
        _ => P::TERMINAL,
    };
    let game = load::game::<P>(&args.input)?;
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    stream(&game, turns, &mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

impl From<ViewError> for Stop {
    fn from(error: ViewError) -> Self {
        match error {
            ViewError::Refused(message) => message.into(),
            ViewError::Write(error) => error.into(),
        }
    }
}
