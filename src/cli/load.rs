//! From the arguments that name an input to a checked game.

use std::fs::File;
use std::path::Path;

use super::args::InputArgs;
use super::outcome::{Stop, note};
use crate::input::{ReadError, Source, decode};
use crate::limits::Excess;
use crate::messages::Message;
use crate::problem::Problem;

/// An input, and what to call it in a message.
pub struct Opened {
    pub source: Source,
    name: String,
}

impl Opened {
    pub fn from_args(args: &InputArgs) -> Result<Self, Stop> {
        match (&args.text, &args.file) {
            (Some(text), _) => Ok(Self {
                source: Source::Bytes(text.as_encoded_bytes().to_vec()),
                name: "--text".into(),
            }),
            (None, file) => Self::from_path(file.as_deref().unwrap_or(Path::new("-"))),
        }
    }

    pub fn from_path(path: &Path) -> Result<Self, Stop> {
        let name = path.display().to_string();
        let source = match name.as_str() {
            "-" => Source::from_stream(std::io::stdin()),
            _ => File::open(path).and_then(Source::from_file),
        };
        let source = source.map_err(|cause| t!("input-bad", cause = cause))?;
        Ok(Self { source, name })
    }

    /// Reads the whole input with a tolerant reader.
    pub fn read<T>(self, reader: fn(&str) -> Result<T, ReadError>) -> Result<T, Stop> {
        let bytes = self.source.into_bytes().map_err(|cause| t!("input-bad", cause = cause))?;
        let value = decode(&bytes).and_then(|text| reader(&text));
        value.map_err(|error| t!("input-bad", cause = format!("{}: {}", self.name, error.0)).into())
    }
}

/// Reads one game, with a note if the judge would never give it.
pub fn game<P: Problem>(args: &InputArgs) -> Result<P::Game, Stop> {
    let game = Opened::from_args(args)?.read(P::read)?;
    if let Some(excess) = P::beyond_judge(&game) {
        note(describe(&excess));
    }
    Ok(game)
}

pub fn describe(Excess { limit, value }: &Excess) -> Message {
    let quantity = t!(format!("quantity-{}", limit.name));
    t!(
        "beyond-judge",
        quantity = quantity,
        value = value,
        min = limit.judge.start(),
        max = limit.judge.end()
    )
}
