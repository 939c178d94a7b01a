//! Other builds of a program: edited, sanitized, unadapted, or for another runtime.

use super::profile::PROFILE_FILE;
use super::program::{Program, Provenance};
use super::refusal;
use super::setup::Setup;
use super::source::SolutionSource;
use super::watch::RECORDING_FILE;
use crate::languages::{BuildPurpose, PrepareError, Refusal};
use crate::process::{Feed, HarnessMode, Launcher, Limits, Run, RunError};

impl Program {
    /// An edited text, built and entered as this one is.
    pub fn with_text(&self, text: String) -> Result<Self, PrepareError> {
        self.edited(text, BuildPurpose::Edit)
    }

    /// The same, for a text whose edits are switched as it runs.
    pub fn with_switch(&self, text: String) -> Result<Self, PrepareError> {
        self.edited(text, BuildPurpose::Switch)
    }

    /// The same source, built to say what its variables hold. `None` where it cannot be.
    pub fn with_recorder(&self) -> Option<Self> {
        let source = self.source()?;
        let text = source.support().with_probes(&source.syntax())?;
        self.recording_copy(text, BuildPurpose::Watch, RECORDING_FILE)
    }

    /// The same source, built to say where its time goes. `None` where it cannot be.
    pub fn with_profiler(&self) -> Option<Self> {
        let source = self.source()?;
        let text = source.support().with_line_marks(&source.syntax())?;
        self.recording_copy(text, BuildPurpose::Profile, PROFILE_FILE)
    }

    fn recording_copy(
        &self,
        text: String,
        purpose: BuildPurpose,
        file: &'static str,
    ) -> Option<Self> {
        let log = |error: &PrepareError| tracing::debug!(?purpose, ?error, "it cannot be built so");
        let mut program = self.edited(text, purpose).inspect_err(log).ok()?;
        program.launcher.recording_file = Some(file);
        Some(program)
    }

    fn edited(&self, text: String, purpose: BuildPurpose) -> Result<Self, PrepareError> {
        let Provenance { source, workshop, .. } =
            self.provenance.as_ref().ok_or(RunError::EmptyCommand)?;
        let source = SolutionSource::new(source.language, &source.file.stand_in, text);
        let provenance = Provenance { source, workshop: workshop.clone(), is_edited: true };
        let launcher = self.launcher_of_copy(&provenance, purpose)?;
        Ok(Self::new(launcher.into(), Some(provenance)))
    }

    /// Another build, which takes after this one.
    fn launcher_of_copy(
        &self,
        provenance: &Provenance,
        purpose: BuildPurpose,
    ) -> Result<Launcher, PrepareError> {
        let mut launcher = provenance.workshop.copy(&provenance.source, purpose)?;
        launcher.serves_warm &= self.is_warm();
        launcher.calls_function = self.launcher.calls_function;
        launcher.startup = self.launcher.startup;
        launcher.is_confined = self.launcher.is_confined;
        Ok(launcher)
    }

    /// The same source under its language's faster runtime, if it has one that is not in use.
    pub fn with_pypy(&self) -> Option<Result<Self, PrepareError>> {
        let Provenance { source, workshop, .. } = self.provenance.as_ref()?;
        if workshop.setup.pypy || source.language.facts().other_kit.is_none() {
            return None;
        }
        let setup = Setup { pypy: true, ..workshop.setup.clone() };
        Some(Self::from_source(source.clone(), &setup, None))
    }

    /// The same source with the judge's 64-bit `long`, where this system's has 32 bits.
    pub fn with_wide_long(&self) -> Option<Self> {
        let Provenance { source, workshop, .. } = self.provenance.as_ref()?;
        let text = source.support().with_judges_integers(&source.syntax())?;
        Self::from_source(source.with_text(text), &workshop.setup, None).ok()
    }

    pub fn has_sanitizer(&self) -> bool {
        self.source().is_some_and(|source| source.support().sanitizer().is_some())
    }

    /// What the language's sanitizer says about this input, where there is one.
    pub fn sanitize(&self, input: &[u8], limits: Limits) -> Option<String> {
        let provenance = self.provenance.as_ref()?;
        let sanitizer = provenance.source.support().sanitizer()?;
        let build = || {
            let mut launcher = self.launcher_of_copy(provenance, BuildPurpose::Sanitize).ok()?;
            // The stand-in name is what tells their frames from a library's.
            launcher.renames.clear();
            Some(launcher)
        };
        let launcher = self.sanitized.get_or_init(build).as_ref()?;
        let limits = (sanitizer.limits)(limits, input.len());
        let run = self.run_once(launcher, Feed::of(input), limits).ok()?;
        (sanitizer.summarise)(&run.stderr, &provenance.source.file)
    }

    /// Why the judge would refuse the file without running it. `main_classes` are the names that it
    /// takes for the class with `main`, if it is known to mind.
    pub fn refusals_of_form(&self, main_classes: &[&str]) -> Vec<Refusal> {
        let Some(Provenance { source, workshop, .. }) = &self.provenance else { return Vec::new() };
        refusal::of_form(source, &self.launcher, &workshop.setup.entry, main_classes)
    }

    /// Whether `run_unadapted` could show anything.
    pub fn may_differ_unadapted(&self) -> bool {
        self.source().is_some_and(refusal::is_worth_an_unadapted_run)
    }

    /// Runs it with no file redirected and no code skipped. `None` if it cannot be built so.
    pub fn run_unadapted(&self, input: &[u8], limits: Limits) -> Result<Option<Run>, RunError> {
        let Some(provenance) = &self.provenance else { return Ok(None) };
        let Some(launcher) = self.unadapted_launcher(provenance) else {
            provenance.workshop.setup.cancel.check()?;
            return Ok(None);
        };
        let run = self.in_workspace(Feed::of(input), |place| {
            launcher.run_once(HarnessMode::Unadapted, &[], place, limits)
        })?;
        // A trial call may use what this machine lacks, as the function itself may.
        let source = &provenance.source;
        match source.support().trouble_in_crash(&run.stderr, &source.file.name) {
            Some(trouble) => Err(trouble),
            None => Ok(Some(run)),
        }
    }

    fn unadapted_launcher(&self, provenance: &Provenance) -> Option<&Launcher> {
        if provenance.source.language.facts().is_adapted_by_harness {
            return Some(&self.launcher);
        }
        let build = || self.launcher_of_copy(provenance, BuildPurpose::Unadapted).ok();
        self.unadapted.get_or_init(build).as_ref()
    }

    /// Why such a run failed. Nothing, if the cause is a plain bug in the code around a function.
    pub fn refusals_of_run(&self, unadapted: &Run) -> Vec<Refusal> {
        let Some(source) = self.source() else { return Vec::new() };
        refusal::of_unadapted_run(source, &self.launcher, unadapted)
    }
}
