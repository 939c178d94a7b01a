//! `banrye gen`

use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::check::DEFAULT_SEED;
use super::outcome::{Outcome, note};
use super::problems::ProblemId;
use crate::messages::Message;
use crate::problem::{Checkable, Shape};
use crate::report::bar::Bar;

const MOST_FILES: u64 = 100_000;

#[derive(clap::Args)]
pub struct GenArgs {
    pub problem: ProblemId,
    #[arg(long, default_value = "random", hide_default_value = true)]
    shape: String,
    #[arg(long, default_value_t = DEFAULT_SEED, hide_default_value = true)]
    seed: u64,
    #[arg(long, requires = "out")]
    count: Option<NonZero<u64>>,
    #[arg(long)]
    out: Option<PathBuf>,
}

pub fn run<P: Checkable>(args: &GenArgs) -> Outcome {
    let shape = P::SHAPES.iter().find(|shape| shape.name == args.shape).ok_or_else(|| {
        let names: Vec<&str> = P::SHAPES.iter().map(|shape| shape.name).collect();
        t!("gen-unknown-shape", shape = args.shape, problem = P::ID, shapes = names.join(", "))
    })?;
    match &args.out {
        None => io::stdout().write_all(P::write(&game(shape, args.seed, 0)).as_bytes())?,
        Some(folder) => {
            note(write_pairs::<P>(shape, args.seed, args.count.map_or(1, NonZero::get), folder)?)
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The scale varies with the seed and the index alone, so a longer run starts like a shorter one.
fn game<Game>(shape: &Shape<Game>, seed: u64, index: u64) -> Game {
    shape.game(seed, index, 1 + ((seed % 100 + index) * 37 % 100) as u32)
}

fn write_pairs<P: Checkable>(
    shape: &Shape<P::Game>,
    seed: u64,
    count: u64,
    folder: &Path,
) -> Result<Message, Message> {
    if count > MOST_FILES {
        return Err(t!("gen-too-many", most = MOST_FILES));
    }
    let files = |index: u64| {
        let game = game(shape, seed, index);
        let stem = format!("{}-{}-{seed}-{:03}", P::ID, shape.name, index + 1);
        [("in", P::write(&game)), ("out", P::solve(&game))]
            .map(|(kind, text)| (folder.join(format!("{stem}.{kind}")), text))
    };
    let failed =
        |path: &Path, cause: io::Error| t!("write-failed", path = path.display(), cause = cause);
    fs::create_dir_all(folder).map_err(|cause| failed(folder, cause))?;
    let bar = Bar::new();
    for index in 0..count {
        bar.show(|| t!("stage-writing"), index, count);
        let mut pair = files(index).to_vec();
        // A file that already says the same is left as it is; any other is never replaced.
        pair.retain(|(path, text)| {
            !(path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes()))
        });
        if let Some((path, _)) = pair.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            return Err(t!("gen-would-overwrite", path = path.display()));
        }
        for (path, text) in pair {
            File::create_new(&path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .map_err(|cause| failed(&path, cause))?;
        }
    }
    Ok(t!("gen-written", count = count, folder = folder.display()))
}
