//! `banrye solve`

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::args::InputArgs;
use super::load::{Opened, describe};
use super::outcome::{Outcome, Stop, note};
use super::problems::ProblemId;
use crate::problem::{Pending, Problem, batch_line};
use crate::progress::Progress;
use crate::report::bar::Bar;

#[derive(clap::Args)]
pub struct SolveArgs {
    pub problem: ProblemId,
    #[command(flatten)]
    input: InputArgs,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    batch: bool,
}

pub fn run<P: Problem>(args: &SolveArgs) -> Outcome {
    let pending = with_bar(|progress, _| match args.batch {
        true => read_batch::<P>(args),
        false => read_one::<P>(args, progress),
    })?;
    match pending.excess.as_ref().map(describe) {
        Some(excess) if args.strict => {
            return Err(t!("beyond-judge-strict", excess = excess).into());
        }
        Some(excess) => note(excess),
        None => (),
    }
    with_bar(|progress, bar| (pending.finish)(&mut Below(bar), progress))?;
    io::stdout().flush()?;
    Ok(ExitCode::SUCCESS)
}

fn with_bar<T>(work: impl FnOnce(Progress<'_>, &Bar) -> T) -> T {
    let bar = Bar::new();
    work(&|done, total| bar.show(|| t!("progress-solving"), done, total), &bar)
}

/// Standard output, written only once the bar has left the terminal.
struct Below<'a>(&'a Bar);

impl Write for Below<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.clear();
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn read_one<P: Problem>(args: &SolveArgs, progress: Progress<'_>) -> Result<Pending, Stop> {
    let opened = Opened::from_args(&args.input)?;
    match P::scan(&opened.source, progress) {
        Some(pending) => Ok(pending),
        None => opened.read(P::read).map(Pending::of::<P>),
    }
}

fn read_batch<P: Problem>(args: &SolveArgs) -> Result<Pending, Stop> {
    let read = P::READ_BATCH.ok_or_else(|| t!("batch-unsupported"))?;
    let opened = Opened::from_args(&args.input)?;
    let games = P::scan_batch(&opened.source).map_or_else(|| opened.read(read), Ok)?;
    Ok(Pending::new(games.iter().find_map(P::beyond_judge), move |out, progress| {
        let solved = AtomicU64::new(0);
        let lines = games.par_iter().enumerate().map(|(index, game)| {
            let line = batch_line(index, &P::solve(game));
            progress(solved.fetch_add(1, Ordering::Relaxed), games.len() as u64);
            line
        });
        out.write_all(lines.collect::<String>().as_bytes())
    }))
}
