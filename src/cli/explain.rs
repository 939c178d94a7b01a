//! `banrye explain`

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::InputArgs;
use super::load;
use super::outcome::{Outcome, Stop, note};
use super::problems::ProblemId;
use crate::report::destination::Destination;
use crate::report::html;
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
    #[arg(long, value_name = "OUT", group = "view")]
    html: Option<PathBuf>,
}

pub fn run<P: View>(args: &ExplainArgs) -> Outcome {
    // Bad arguments are refused before the user is left typing an input.
    let turns = args.turns.as_deref().map_or(Ok(Turns::Unchosen), Turns::parse)?;
    if let Some(path) = &args.html {
        return write_page::<P>(&args.input, turns, &Destination::new(path)?);
    }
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

fn write_page<P: View>(input: &InputArgs, turns: Turns, destination: &Destination) -> Outcome {
    let game = load::game::<P>(input)?;
    // A page is for sharing, so it names the file but not the user's folders.
    let name = input.file.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy());
    let page = html::explanation::<P>(&game, turns, name.as_deref().filter(|&name| name != "-"))?;
    note(destination.save(&page)?);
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
