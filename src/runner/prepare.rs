//! From a source to a launcher, by its language's builder.

use std::path::Path;

use tracing::debug;

use super::setup::Setup;
use super::source::SolutionSource;
use super::symptoms::says_out_of_memory;
use super::{pasted, redirect};
use crate::languages::{
    Adaptation, BuildJob, BuildPurpose, BuiltProgram, Language, PrepareError, ProgramBuilder,
    RejectionCause,
};
use crate::process::{Launcher, RunError};
use crate::syntax::Replacement;

/// Builds one solution and its copies, with a toolchain that is found once.
pub struct Workshop {
    builder: Box<dyn ProgramBuilder>,
    pub setup: Setup,
}

impl Workshop {
    pub fn open(language: Language, setup: &Setup) -> Result<Self, RunError> {
        let facts = language.facts();
        let kit = match &facts.other_kit {
            Some(other) if setup.pypy => other,
            _ => &facts.kit,
        };
        let found = (kit.find)(&setup.cancel);
        // A tool that was stopped before it answered looks missing.
        setup.cancel.check()?;
        let tool = found?;
        debug!(kit = kit.name, path = ?tool.path, "found a toolchain");
        Ok(Self { builder: language.support().builder(kit, tool), setup: setup.clone() })
    }

    /// With a note for each thing that was adapted. Given its `home`, which is its own path, the
    /// source may use the files beside that.
    pub fn solution(
        &self,
        source: &SolutionSource,
        home: Option<&Path>,
    ) -> Result<BuiltProgram, PrepareError> {
        let outcome = self.adapted(source, home).map_err(|error| self.explained(source, error));
        // Explaining an error may build again, and be cancelled in that.
        self.setup.cancel.check()?;
        let Some(signature) = self.setup.entry.signature() else { return outcome };
        let has_function = outcome.as_ref().is_ok_and(|built| built.launcher.calls_function);
        if !has_function && !source.syntax().is_whole() {
            // The function may be in what could not be read.
            return Err(RunError::TooLarge(source.file.name.clone().into()).into());
        }
        let mut built = outcome?;
        if has_function {
            built.launcher.signature = Some(signature.clone());
        } else {
            built.adaptations.push(Adaptation::NoFunction(signature.clone()));
        }
        Ok(built)
    }

    /// A checker or a generator, which opens the files that it names.
    pub fn helper(&self, source: &SolutionSource, home: &Path) -> Result<Launcher, PrepareError> {
        Ok(self.build(source, &[], BuildPurpose::Judge, Some(home))?.launcher)
    }

    /// A build that nobody is told about, so it has no notes and its errors are not explained.
    pub fn copy(
        &self,
        source: &SolutionSource,
        purpose: BuildPurpose,
    ) -> Result<Launcher, PrepareError> {
        let redirects = match purpose {
            BuildPurpose::Unadapted => redirect::to_no_files(source),
            _ => redirect::to_workspace(source),
        };
        Ok(self.build(source, &redirects, purpose, None)?.launcher)
    }

    fn adapted(
        &self,
        source: &SolutionSource,
        home: Option<&Path>,
    ) -> Result<BuiltProgram, PrepareError> {
        let redirects = redirect::to_workspace(source);
        match self.build(source, &redirects, BuildPurpose::Judge, home) {
            Ok(mut built) => {
                built.adaptations.splice(..0, redirect::adaptations(source));
                Ok(built)
            }
            // The errors must quote their lines, and must not be the redirection's doing.
            Err(PrepareError::Rejected(_)) if !redirects.is_empty() => {
                self.build(source, &[], BuildPurpose::Judge, home)
            }
            Err(error) => Err(error),
        }
    }

    /// Adds the cause of a compile error, where the compiler's words would not tell it to a
    /// learner.
    fn explained(&self, source: &SolutionSource, error: PrepareError) -> PrepareError {
        if error.compilers_words().is_none() {
            return error;
        }
        if let Some(pasted::Strays { line, first, count }) = pasted::stray_characters(source) {
            // What the compiler says without them is about something else, and worth reading.
            let rest = match self.solution(&pasted::cleaned(source), None) {
                Err(PrepareError::Rejected(rest)) => Some(Box::new(rest)),
                _ => None,
            };
            let cause = RejectionCause::StrayCharacter { line, letter: first, count, rest };
            return error.caused_by(cause);
        }
        match source.support().cause_of_rejection(&source.syntax()) {
            Some(cause) => error.caused_by(cause),
            None => error,
        }
    }

    fn build(
        &self,
        source: &SolutionSource,
        redirects: &[Replacement],
        purpose: BuildPurpose,
        home: Option<&Path>,
    ) -> Result<BuiltProgram, PrepareError> {
        let file = &source.file;
        debug!(file = file.name, ?purpose, redirects = redirects.len(), "preparing a source");
        let job = BuildJob { source: file, redirects, entry: &self.setup.entry, purpose, home };
        let outcome = self.builder.build(&job);
        // A builder may take a step that was cancelled for one that failed.
        self.setup.cancel.check()?;
        let in_their_name =
            |words: &str| words.replace(&file.stand_in, &file.name).trim_end().to_owned();
        let mut built = outcome.map_err(|error| error.reworded(in_their_name))?;
        built.launcher.rename(&file.stand_in, &file.name);
        built.launcher.says_out_of_memory = says_out_of_memory;
        Ok(built)
    }
}
