//! Many edits in one build, and each of them as a program to run.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Mutex;

use super::edit::{EditKind, LineEdit};
use super::rebuild::{Rebuild, RebuildError, RunSwitched, give_up_build};
use super::source::{SiteForm, SwitchSite};
use super::switched::SwitchedSource;
use crate::check::{CheckError, CheckPlan, Execute, Start};
use crate::process::{Ending, Limits, Run, RunError, lock};
use crate::runner::{Setting, SiteTrace};
use crate::syntax::Idiom;

/// More would keep the first waiting, and mostly pass the 64 KB that a Java method may have.
const MOST_EDITS: usize = 1200;
/// javac reports its errors in two phases, may then find a batch too large, and a last try leaves
/// out all that is doubtful.
const MOST_BUILDS: usize = 6;
pub const STEPS_OF_ANY_RUN: i32 = 1 << 26;
const LEAST_STEPS: i32 = 1 << 16;
/// Where the program needs less than one of these, an edit may take the next.
const STEP_LADDER: [i32; 4] = [1 << 12, LEAST_STEPS, 1 << 20, STEPS_OF_ANY_RUN];

/// What is left to try of one text.
pub struct EditQueue<'a> {
    idiom: &'a Idiom,
    text: &'a str,
    edits: Vec<LineEdit>,
    /// Those of all the edits that there were, since an edit may loop in code that had not run.
    /// Each counts steps in every batch, so that a trace tells which of the waiting edits would
    /// run.
    sites: BTreeSet<SwitchSite>,
    /// In one batch.
    most_edits: usize,
}

impl<'a> EditQueue<'a> {
    pub fn new(idiom: &'a Idiom, text: &'a str, edits: Vec<LineEdit>) -> Self {
        Self { idiom, text, sites: sites_of(&edits).collect(), edits, most_edits: MOST_EDITS }
    }

    /// Builds the edits at its front, but for those that do not compile. `None` if there are none
    /// left, or if no build succeeds.
    pub fn next_batch(
        &mut self,
        solution: &dyn Rebuild,
        plan: &CheckPlan,
    ) -> Result<Option<EditBatch>, CheckError> {
        if self.edits.is_empty() {
            return Ok(None);
        }
        let count = self.batch_size();
        let mut edits: Vec<LineEdit> = self.edits.drain(..count).collect();
        for _ in 0..MOST_BUILDS {
            plan.go_on()?;
            let sites = self.sites.iter().cloned().zip(1..).collect();
            let source =
                SwitchedSource { idiom: self.idiom, text: self.text, sites: &sites, edits: &edits };
            let blamed = match solution.switched(&source) {
                Ok(build) => {
                    tracing::debug!(edits = edits.len(), waiting = self.edits.len(), "batch built");
                    return Ok(Some(EditBatch { build, sites, edits, steps: Mutex::default() }));
                }
                Err(RebuildError::Rejected(words)) if (self.idiom.says_too_large)(&words) => {
                    self.most_edits = edits.len().div_ceil(2);
                    self.edits.splice(..0, edits.drain(self.most_edits..));
                    continue;
                }
                Err(RebuildError::Rejected(words)) => {
                    let errors = words.lines().filter(|line| line.contains("error")).take(3);
                    tracing::debug!(errors = ?Vec::from_iter(errors), "a compiler refuses a batch");
                    source.blamed(&words)
                }
                Err(RebuildError::Unable(error)) => return give_up_build(error),
            };
            tracing::debug!(edits = edits.len(), blamed = blamed.len(), "batch does not compile");
            if !blamed.is_empty() {
                edits = without(edits, &blamed);
            } else if !self.drop_doubtful(&mut edits) {
                break;
            }
        }
        Ok(None)
    }

    /// A slip of one token is the commonest, and its edits nearly always compile. So where builds
    /// are slow, those do not wait for the others to be weeded out.
    fn batch_size(&self) -> usize {
        let of_one_token = self.edits.partition_point(|edit| edit.kind.is_of_one_token());
        if self.idiom.has_slow_builds && of_one_token > 0 {
            return of_one_token.min(self.most_edits);
        }
        self.edits.len().min(self.most_edits)
    }

    /// For when the compiler blames no edit's own line. Tells whether the next build would differ.
    fn drop_doubtful(&mut self, batch: &mut Vec<LineEdit>) -> bool {
        let before = batch.len() + self.sites.len();
        batch.retain(is_harmless);
        self.edits.retain(is_harmless);
        self.sites = sites_of(batch).chain(sites_of(&self.edits)).collect();
        batch.len() + self.sites.len() < before
    }

    pub fn retain(&mut self, keeps: impl Fn(&LineEdit) -> bool) {
        self.edits.retain(keeps);
    }
}

fn sites_of(edits: &[LineEdit]) -> impl Iterator<Item = SwitchSite> {
    edits.iter().filter_map(|edit| edit.site.clone())
}

fn without(edits: Vec<LineEdit>, numbers: &BTreeSet<usize>) -> Vec<LineEdit> {
    let kept = edits.into_iter().enumerate().filter(|(number, _)| !numbers.contains(number));
    kept.map(|(_, edit)| edit).collect()
}

/// Whether it cannot cause an error on another line, as by changing a type or where control goes.
fn is_harmless(edit: &LineEdit) -> bool {
    match edit.site.as_ref().map(|site| &site.form) {
        Some(SiteForm::Condition) => true,
        Some(SiteForm::Statement) => edit.kind <= EditKind::OffByOne,
        _ => false,
    }
}

pub struct EditBatch {
    build: Box<dyn RunSwitched>,
    sites: BTreeMap<SwitchSite, usize>,
    /// An edit's place is its number.
    pub edits: Vec<LineEdit>,
    /// What `fitting_steps` has found for each input.
    steps: Mutex<HashMap<String, i32>>,
}

impl EditBatch {
    /// Whether a traced run came to an edit's site. The edit may be of a later batch.
    pub fn is_reached(&self, edit: &LineEdit, trace: &SiteTrace) -> bool {
        self.site_number(edit).is_some_and(|site| trace.sites.contains(&site))
    }

    fn site_number(&self, edit: &LineEdit) -> Option<usize> {
        self.sites.get(edit.site.as_ref()?).copied()
    }

    /// With no `most_steps`, it may take somewhat more than the program does on each input.
    pub fn with_edit(&self, edit: usize, most_steps: Option<i32>) -> SwitchedProgram<'_> {
        let site = self.site_number(&self.edits[edit]).unwrap_or_default();
        SwitchedProgram { batch: self, site, edit, most_steps }
    }

    pub fn unedited(&self, most_steps: i32) -> SwitchedProgram<'_> {
        let nowhere = self.sites.len() + 1;
        SwitchedProgram { batch: self, site: nowhere, edit: 0, most_steps: Some(most_steps) }
    }

    pub fn traced(&self, most_steps: i32) -> SwitchedProgram<'_> {
        SwitchedProgram { batch: self, site: Setting::TRACE, edit: 0, most_steps: Some(most_steps) }
    }

    /// An edit that loops then ends by its steps, long before the clock would kill its server.
    fn fitting_steps(&self, input: &str, limits: Limits) -> Result<i32, RunError> {
        if let Some(&steps) = lock(&self.steps).get(input) {
            return Ok(steps);
        }
        let steps = self.climb_steps(input, limits)?;
        lock(&self.steps).insert(input.to_owned(), steps);
        Ok(steps)
    }

    fn climb_steps(&self, input: &str, limits: Limits) -> Result<i32, RunError> {
        for rungs in STEP_LADDER.windows(2) {
            let run = self.unedited(rungs[0]).run(input, limits, Start::Warm)?;
            if matches!(run.ending, Ending::Finished) {
                return Ok(rungs[1]);
            }
        }
        Ok(STEPS_OF_ANY_RUN)
    }
}

/// A batch with its switch set.
pub struct SwitchedProgram<'a> {
    batch: &'a EditBatch,
    site: usize,
    edit: usize,
    most_steps: Option<i32>,
}

impl Execute for SwitchedProgram<'_> {
    fn run(&self, input: &str, limits: Limits, _: Start) -> Result<Run, RunError> {
        let run = |most_steps| {
            let setting = Setting { site: self.site, edit: self.edit, most_steps };
            self.batch.build.run_with(setting, input, limits)
        };
        let first_steps = self.most_steps.unwrap_or(LEAST_STEPS);
        let first = run(first_steps)?;
        // To learn what an input needs is slow where the program hangs on it, so that comes last.
        if self.most_steps.is_some() || first.ending == Ending::Finished {
            return Ok(first);
        }
        let fitting = self.batch.fitting_steps(input, limits)?;
        if fitting > first_steps { run(fitting) } else { Ok(first) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::fake::{plan, prints};
    use crate::diagnose::edits::fake::{FakeSolution, edits_of, language};

    const TEXT: &str = "n = int(input())\nif n > 5:\n    print(n + 1)\n";

    /// The texts of each batch, until there is no further one.
    fn batches(
        solution: &FakeSolution,
        edits: Vec<LineEdit>,
    ) -> Result<Vec<Vec<String>>, CheckError> {
        let mut queue = EditQueue::new(language("a.py").idiom().unwrap(), TEXT, edits);
        let mut batches = Vec::new();
        while let Some(batch) = queue.next_batch(solution, &plan(1))? {
            batches.push(batch.edits.iter().map(|edit| edit.applied(TEXT)).collect());
        }
        Ok(batches)
    }

    fn solution() -> FakeSolution {
        FakeSolution::new(|_, _| prints(0))
    }

    #[test]
    fn edits_that_do_not_compile_are_dropped_and_the_rest_are_built() {
        let picky = FakeSolution { compiles: |text| !text.contains("=="), ..solution() };
        let all = batches(&solution(), edits_of(TEXT)).unwrap().concat();
        let compiling: Vec<String> = all.iter().filter(|it| !it.contains("==")).cloned().collect();
        assert!(!compiling.is_empty() && compiling.len() < all.len());
        assert_eq!(batches(&picky, edits_of(TEXT)).unwrap(), [compiling]);
    }

    #[test]
    fn when_no_edit_is_blamed_only_the_harmless_ones_are_kept() {
        let compiles = |text: &str| text.contains("print(n + 1)");
        let vague = FakeSolution { compiles, blames: false, ..solution() };
        let kept = batches(&vague, edits_of(TEXT)).unwrap().concat();
        assert!(kept.contains(&TEXT.replace('>', ">=")));
        assert!(kept.iter().all(|text| text.starts_with("n = int(input())\n") && compiles(text)));
    }

    #[test]
    fn a_batch_that_never_compiles_is_given_up() {
        let hopeless = FakeSolution { compiles: |_| false, blames: false, ..solution() };
        assert!(batches(&hopeless, edits_of(TEXT)).unwrap().is_empty());
    }

    #[test]
    fn many_edits_make_several_batches() {
        let edits = vec![edits_of(TEXT)[0].clone(); MOST_EDITS + 7];
        let sizes: Vec<usize> = batches(&solution(), edits).unwrap().iter().map(Vec::len).collect();
        assert_eq!(sizes, [MOST_EDITS, 7]);
    }

    #[test]
    fn a_batch_that_is_too_large_is_halved_and_loses_no_edit() {
        let edits = vec![edits_of(TEXT)[0].clone(); MOST_EDITS];
        let solution = FakeSolution { most_edits: 500, ..solution() };
        let mut queue = EditQueue::new(language("A.java").idiom().unwrap(), TEXT, edits);
        let mut sizes = Vec::new();
        while let Some(batch) = queue.next_batch(&solution, &plan(1)).unwrap() {
            sizes.push(batch.edits.len());
        }
        assert_eq!(sizes, [300; 4]);
    }

    #[test]
    fn a_build_that_cannot_be_done_is_an_error_only_if_it_was_cancelled() {
        let broken = solution().before_builds(|_| Err(RunError::EmptyCommand));
        assert!(batches(&broken, edits_of(TEXT)).unwrap().is_empty());
        let cancelled = solution().before_builds(|_| Err(RunError::Cancelled));
        assert!(matches!(batches(&cancelled, edits_of(TEXT)), Err(CheckError::Cancelled)));
    }
}
