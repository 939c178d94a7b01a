//! From a source to a launcher, one file a language.

pub mod c;
pub mod command;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod python;
mod rust;
pub mod sanitizer;

use std::path::Path;
use std::process::Command;

use super::cache::Build;
use super::launch::Launcher;
use super::redirect::redirect;
use super::source::Source;
use super::{PrepareError, Setup};
use crate::messages::Message;
use crate::problem::{Entry, Signature};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Kotlin,
    Python,
    JavaScript,
}

impl Language {
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Rust => "rs",
            Self::Java => "java",
            Self::Kotlin => "kt",
            Self::Python => "py",
            Self::JavaScript => "js",
        }
    }

    pub(super) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

pub fn prepare(original: &Source, setup: Setup) -> Result<(Launcher, Vec<Message>), PrepareError> {
    let mut notes = Vec::new();
    let source = redirect(original, &mut notes);
    let mut outcome = build(&source, setup, &mut notes);
    if matches!(outcome, Err(PrepareError::Compile(_))) && source.text != original.text {
        // The errors must quote their lines, and must not be the redirection's doing.
        notes.clear();
        outcome = build(original, setup, &mut notes);
    }
    let stand_in = original.stand_in_name();
    let mut launcher = outcome.map_err(|error| match error {
        PrepareError::Compile(words) => {
            PrepareError::Compile(words.replace(&stand_in, &original.name).trim_end().to_owned())
        }
        unable => unable,
    })?;
    launcher.renames.push((stand_in, original.name.clone()));
    if let Entry::Function(signature) = setup.entry
        && !launcher.calls_function
    {
        notes.push(t!("runner-note-no-function", function = show(signature)));
    }
    Ok((launcher, notes))
}

fn build(
    source: &Source,
    setup: Setup,
    notes: &mut Vec<Message>,
) -> Result<Launcher, PrepareError> {
    match source.language {
        Language::C | Language::Cpp => c::prepare(source, setup.entry, c::Purpose::Judge, notes),
        Language::Rust => rust::prepare(source, setup.entry),
        Language::Java => java::prepare(source, setup.entry, notes),
        Language::Kotlin => kotlin::prepare(source, setup.entry),
        Language::Python => python::prepare(source, setup, notes),
        Language::JavaScript => javascript::prepare(source, setup.entry),
    }
}

pub fn prepare_sanitized(source: &Source, setup: Setup) -> Option<Launcher> {
    let notes = &mut Vec::new();
    c::prepare(&redirect(source, notes), setup.entry, c::Purpose::Sanitize, notes).ok()
}

fn show(signature: Signature) -> String {
    let names: Vec<_> = signature.parameters.iter().map(|(name, _)| *name).collect();
    format!("{}({})", signature.name, names.join(", "))
}

const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

fn native_launcher(build: Build, environment: &'static [(&str, &str)]) -> Launcher {
    Launcher::new(move |_, _| {
        let mut command = Command::new(build.path().join(EXECUTABLE));
        command.envs(environment.iter().copied());
        command
    })
}
