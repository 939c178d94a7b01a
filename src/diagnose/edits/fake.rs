//! A solution whose every edited copy is a closure, so that the search is tested with no toolchain.

use std::path::Path;
use std::sync::Arc;

use super::edit::LineEdit;
use super::propose::{FailureClues, propose};
use super::rebuild::{EditedProgram, Rebuild, RebuildError, RunSwitched};
use super::switched::SwitchedSource;
use crate::check::fake::{Fake, numbers};
use crate::languages::Language;
use crate::process::{Limits, Run, RunError};
use crate::runner::Setting;

/// What a text does with an input's numbers.
type Meaning = Arc<dyn Fn(&str, &[i64]) -> Run + Send + Sync>;
/// Is given the text of an ordinary build, or `None` for a batch. It may fail the build.
type BuildHook = Box<dyn Fn(Option<&str>) -> Result<(), RunError> + Sync>;

pub struct FakeSolution {
    pub meaning: Meaning,
    pub compiles: fn(&str) -> bool,
    /// Whether the compiler names the lines of the edits that it rejects.
    pub blames: bool,
    /// With more in a batch, it answers as javac does.
    pub most_edits: usize,
    /// Whether every run of a batch is cancelled, but for its trace.
    pub cancels_runs: bool,
    pub before_build: BuildHook,
}

impl FakeSolution {
    pub fn new(meaning: impl Fn(&str, &[i64]) -> Run + Send + Sync + 'static) -> Self {
        Self {
            meaning: Arc::new(meaning),
            compiles: |_| true,
            blames: true,
            most_edits: usize::MAX,
            cancels_runs: false,
            before_build: Box::new(|_| Ok(())),
        }
    }

    pub fn before_builds(
        self,
        hook: impl Fn(Option<&str>) -> Result<(), RunError> + Sync + 'static,
    ) -> Self {
        Self { before_build: Box::new(hook), ..self }
    }

    pub fn program(&self, text: &str) -> Fake {
        let meaning = self.meaning.clone();
        let text = text.to_owned();
        Fake::of(move |numbers| meaning(&text, numbers))
    }

    fn complaints(&self, source: &SwitchedSource, rejected: &[usize]) -> String {
        let mut words = String::from("error\n");
        for (line, text) in (1..).zip(source.write().lines()) {
            let is_at = |number: &usize| text.contains(&format!("banrye_edit({number})"));
            if self.blames && rejected.iter().any(is_at) {
                words += &format!("File \"banrye_solution.py\", line {line}\n");
            }
        }
        words
    }
}

impl Rebuild for FakeSolution {
    fn edited(&self, text: &str) -> Result<EditedProgram, RebuildError> {
        (self.before_build)(Some(text)).map_err(RebuildError::Unable)?;
        Ok(Box::new(self.program(text)))
    }

    fn switched(&self, source: &SwitchedSource) -> Result<Box<dyn RunSwitched>, RebuildError> {
        (self.before_build)(None).map_err(RebuildError::Unable)?;
        if source.edits.len() > self.most_edits {
            return Err(RebuildError::Rejected("A.java:2: error: code too large".into()));
        }
        let edited: Vec<String> = source.edits.iter().map(|it| it.applied(source.text)).collect();
        let mut rejected: Vec<usize> = (0..edited.len()).collect();
        rejected.retain(|&number| !(self.compiles)(&edited[number]));
        if !rejected.is_empty() {
            return Err(RebuildError::Rejected(self.complaints(source, &rejected)));
        }
        Ok(Box::new(FakeBatch {
            meaning: self.meaning.clone(),
            unedited: source.text.to_owned(),
            edited,
            sites: source.sites.len(),
            cancels_runs: self.cancels_runs,
        }))
    }
}

/// Every run reaches all its sites.
struct FakeBatch {
    meaning: Meaning,
    unedited: String,
    edited: Vec<String>,
    sites: usize,
    cancels_runs: bool,
}

impl RunSwitched for FakeBatch {
    fn run_with(&self, setting: Setting, input: &str, _: Limits) -> Result<Run, RunError> {
        let run = |text: &str| (self.meaning)(text, &numbers(input));
        if setting.site == Setting::TRACE {
            let stderr = (1..=self.sites).map(|site| format!("<b{site}>")).collect();
            return Ok(Run { stderr, ..run(&self.unedited) });
        }
        if self.cancels_runs {
            return Err(RunError::Cancelled);
        }
        if setting.site > self.sites {
            return Ok(run(&self.unedited));
        }
        Ok(run(&self.edited[setting.edit]))
    }
}

pub fn language(file: &str) -> Language {
    Language::of_file(Path::new(file)).unwrap()
}

/// Of a text in Python, with no clues.
pub fn edits_of(text: &str) -> Vec<LineEdit> {
    propose(language("a.py"), text, &FailureClues::default())
}
