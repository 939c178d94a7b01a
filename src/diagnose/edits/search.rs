//! Tries the edits, each on more inputs than the last step gave it, until one passes everything.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use super::allowance::TimeAllowance;
use super::batch::{EditBatch, EditQueue, STEPS_OF_ANY_RUN};
use super::edit::{EditKind, LineEdit};
use super::fix::{Fix, PartialFix};
use super::partial::{self, FirstEdit, FirstEdits};
use super::propose::{FailureClues, propose};
use super::rebuild::{EditedProgram, Rebuild, build_edited};
use super::screen::{Baseline, InputScreen};
use crate::check::{CheckError, CheckPlan, Execute, Failure, Judge, Oracle, Terms, Trial, Verdict};
use crate::check::{SearchResult, Stage, search, visit_in_order};
use crate::languages::Language;
use crate::problem::Signature;
use crate::runner::SiteTrace;
use crate::syntax::Idiom;

const MOST_FIXES: usize = 3;
/// Wrong edits often pass fewer inputs than this.
pub const LEAST_CONFIRMING_CASES: usize = 300;
/// An edit may take so many times the program's own steps on the counterexample, and these more.
const STEP_FACTOR: i32 = 8;
const SPARE_STEPS: i32 = 5000;
/// And so many times its CPU time.
const CPU_FACTOR: u32 = 3;
/// For a program that never ends by itself. Its loop may have no site that counts steps.
const STEPS_OF_A_HANG: i32 = 1 << 14;
const CPU_OF_A_HANG: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct EditableSolution<'a> {
    pub builder: &'a dyn Rebuild,
    pub language: Language,
    pub idiom: &'a Idiom,
    pub text: &'a str,
    /// The one that is called, unless it is a whole program.
    pub function: Option<&'a Signature>,
}

pub struct EditSearch<'a> {
    solution: EditableSolution<'a>,
    oracle: &'a Oracle,
    plan: &'a CheckPlan<'a>,
    allowance: &'a TimeAllowance<'a>,
    screen: InputScreen,
    /// Whether the failure is that the program runs on until it is stopped.
    mends_runaway: bool,
    fixes: Vec<Fix>,
    first_edits: FirstEdits,
    partial_fix: Option<PartialFix>,
}

/// A text to edit, and the failure that an edit must mend first.
#[derive(Clone, Copy)]
struct FailingText<'a> {
    text: &'a str,
    trial: &'a Trial,
    crash_site: Option<&'a str>,
}

/// A batch under test, and what has come of its edits so far. They go by their numbers.
struct BatchTest<'a> {
    batch: &'a EditBatch,
    failing: FailingText<'a>,
    baseline: Baseline<'a>,
    fixes: Vec<usize>,
    /// They mend the counterexample, and then fail where the program failed too.
    hopefuls: Vec<usize>,
}

enum EditOutcome {
    IsFix,
    FailsOn(String),
    DoesNotBuild,
}

impl<'a> EditSearch<'a> {
    pub fn new(
        solution: EditableSolution<'a>,
        oracle: &'a Oracle,
        plan: &'a CheckPlan<'a>,
        allowance: &'a TimeAllowance<'a>,
        screen: InputScreen,
    ) -> Self {
        let (fixes, first_edits) = (Vec::new(), FirstEdits::default());
        Self {
            solution,
            oracle,
            plan,
            allowance,
            screen,
            mends_runaway: false,
            fixes,
            first_edits,
            partial_fix: None,
        }
    }

    /// Tries single edits, and then second edits on top of the best. The fixes that it has found
    /// stand even if it ends in an error.
    pub fn run(&mut self, failure: &Failure) -> Result<(), CheckError> {
        self.mends_runaway = failure.trial.verdict.is_runaway();
        let crash_site = failure.crash_site.as_deref();
        self.try_edits(FailingText {
            text: self.solution.text,
            trial: &failure.trial,
            crash_site,
        })?;
        self.screen.put_first(&failure.trial.input);
        for FirstEdit { text, left, .. } in self.first_edits.take() {
            if !self.fixes.is_empty() {
                break;
            }
            tracing::debug!(failures_left = left.count, "trying a second edit on top of a first");
            self.try_edits(FailingText { text: &text, trial: &left.shortest, crash_site: None })?;
        }
        Ok(())
    }

    /// A partial one only if there is no whole one.
    pub fn into_fixes(self) -> (Vec<Fix>, Option<PartialFix>) {
        let partial_fix = if self.fixes.is_empty() { self.partial_fix } else { None };
        (self.fixes, partial_fix)
    }

    fn try_edits(&mut self, failing: FailingText) -> Result<(), CheckError> {
        let EditableSolution { builder, language, idiom, function, .. } = self.solution;
        let description = &self.oracle.problem.description.source;
        let clues = FailureClues::new(failing.trial, failing.crash_site, description, function);
        let mut edits = propose(language, failing.text, &clues);
        if failing.text != self.solution.text {
            // Three slips are too many to guess.
            edits.retain(|edit| edit.kind != EditKind::Pair);
        }
        let (switchable, declarations): (Vec<LineEdit>, Vec<LineEdit>) =
            edits.into_iter().partition(|it| it.site.is_some());
        tracing::debug!(edits = switchable.len(), declarations = declarations.len(), "proposed");

        self.try_declarations(&declarations, failing)?;
        let mut queue = EditQueue::new(idiom, failing.text, switchable);
        while self.fixes.is_empty() && !self.is_time_for_second_edit() {
            let Some(batch) = queue.next_batch(builder, self.plan)? else { break };
            let Some((trace, cpu)) = self.trace(&batch, failing.trial)? else { break };
            queue.retain(|edit| batch.is_reached(edit, &trace));
            self.try_batch(&batch, failing, &trace, cpu)?;
        }
        Ok(())
    }

    /// From half time on, a second edit is a better use of the rest than further first ones.
    fn is_time_for_second_edit(&self) -> bool {
        self.first_edits.has_any() && self.fixes.is_empty() && self.allowance.hurries_search()
    }

    /// Each has a build of its own, so the first that passes ends it.
    fn try_declarations(
        &mut self,
        edits: &[LineEdit],
        failing: FailingText,
    ) -> Result<(), CheckError> {
        let Self { solution, oracle, plan, .. } = *self;
        let built_if_it_mends = |text: &String| -> Result<Option<EditedProgram>, CheckError> {
            plan.go_on()?;
            let Some(edited) = build_edited(solution.builder, text)? else { return Ok(None) };
            let trial = Judge::new(&*edited, oracle, plan).fresh(&failing.trial.input)?;
            let mends = trial.is_some_and(|trial| trial.verdict == Verdict::Passed);
            Ok(mends.then_some(edited))
        };
        let texts = edits.iter().map(|edit| edit.applied(failing.text));
        let _ = visit_in_order(plan.jobs, texts, built_if_it_mends, |text, edited| {
            if let Some(edited) = edited? {
                self.confirm(&*edited, &text)?;
            }
            if !self.fixes.is_empty() || self.allowance.hurries_search() {
                return Ok(Break(()));
            }
            Ok(Continue(()))
        })?;
        Ok(())
    }

    /// Where the unedited program goes on the counterexample, and its CPU time. `None` if it does
    /// not fail in this build, as what is undefined may not: then every edit would seem to mend it.
    fn trace(
        &self,
        batch: &EditBatch,
        failing: &Trial,
    ) -> Result<Option<(SiteTrace, Duration)>, CheckError> {
        let (mut steps, mut cpu) = (STEPS_OF_ANY_RUN, self.plan.limits.cpu);
        if failing.verdict.is_runaway() {
            (steps, cpu) = (STEPS_OF_A_HANG, cpu.min(CPU_OF_A_HANG));
        }
        let traced = batch.traced(steps);
        match Judge::new(&traced, self.oracle, self.plan).fresh_within(&failing.input, cpu)? {
            Some(Trial { verdict, run, .. }) if verdict != Verdict::Passed => {
                Ok(Some((SiteTrace::read(&run.stderr), run.cpu)))
            }
            _ => {
                tracing::debug!("the batch does not show the failure, so its edits are not tried");
                Ok(None)
            }
        }
    }

    fn try_batch(
        &mut self,
        batch: &EditBatch,
        failing: FailingText,
        trace: &SiteTrace,
        traced_cpu: Duration,
    ) -> Result<(), CheckError> {
        let unedited = batch.unedited(STEPS_OF_ANY_RUN);
        let judge = Judge::new(&unedited, self.oracle, self.plan);
        let cpu = judge.short_terms().cpu.max(traced_cpu * CPU_FACTOR);
        let baseline =
            Baseline::new(judge, Terms { cpu, needs_answer: false }, failing.trial.verdict);
        let mut test = BatchTest { batch, failing, baseline, fixes: vec![], hopefuls: vec![] };
        self.try_on_counterexample(&mut test, trace)?;
        self.allowance.note_end_of_first_edits();
        let is_first_edit = failing.text == self.solution.text;
        if self.fixes.is_empty() && is_first_edit {
            self.keep_best_first_edits(&mut test)?;
        }
        Ok(())
    }

    /// Runs every edit that the counterexample reaches, and follows up those that mend it.
    fn try_on_counterexample(
        &mut self,
        test: &mut BatchTest,
        trace: &SiteTrace,
    ) -> Result<(), CheckError> {
        let Self { oracle, plan, .. } = *self;
        let BatchTest { batch, failing, .. } = *test;
        let terms = test.baseline.terms;
        // A hang's trace is cut off far past where a right program would have ended.
        let own_steps = if failing.trial.verdict.is_runaway() {
            STEPS_OF_A_HANG
        } else {
            trace.steps.saturating_mul(STEP_FACTOR)
        };
        let steps = own_steps.saturating_add(SPARE_STEPS);
        let verdict_with = |&number: &usize| {
            let edited = batch.with_edit(number, Some(steps));
            Judge::new(&edited, oracle, plan).verdict(&failing.trial.input, terms)
        };
        let numbers = 0..batch.edits.len();
        let reached = numbers.filter(|&number| batch.is_reached(&batch.edits[number], trace));
        let _ = visit_in_order(plan.jobs, reached, verdict_with, |number, verdict| {
            let edit = &batch.edits[number];
            if !edit.kind.is_of_one_token() {
                self.allowance.note_end_of_first_edits();
            }
            if verdict? == Some(Verdict::Passed) && !test.has_fix_on(edit.line) {
                self.follow_up(test, number)?;
            }
            let has_enough = self.fixes.len() == MOST_FIXES || test.has_simpler_fix_than(edit);
            if has_enough || self.is_time_for_second_edit() {
                return Ok(Break(()));
            }
            Ok(Continue(()))
        })?;
        Ok(())
    }

    fn follow_up(&mut self, test: &mut BatchTest, number: usize) -> Result<(), CheckError> {
        match self.screen_and_confirm(test, number)? {
            EditOutcome::IsFix => test.fixes.push(number),
            EditOutcome::FailsOn(input) if test.baseline.fails(&input)? => {
                test.hopefuls.push(number)
            }
            EditOutcome::FailsOn(_) | EditOutcome::DoesNotBuild => (),
        }
        Ok(())
    }

    fn screen_and_confirm(
        &mut self,
        test: &mut BatchTest,
        number: usize,
    ) -> Result<EditOutcome, CheckError> {
        let switched = test.batch.with_edit(number, None);
        let judge = Judge::new(&switched, self.oracle, self.plan);
        if let Some(input) = self.screen.first_failure(&judge, &mut test.baseline)? {
            return Ok(EditOutcome::FailsOn(input));
        }
        let text = test.batch.edits[number].applied(test.failing.text);
        match build_edited(self.solution.builder, &text)? {
            Some(edited) => self.confirm(&*edited, &text),
            None => Ok(EditOutcome::DoesNotBuild),
        }
    }

    /// Puts an ordinary build of a text through a whole search, and keeps it if it passes.
    fn confirm(&mut self, edited: &dyn Execute, text: &str) -> Result<EditOutcome, CheckError> {
        let mut search = search(&Judge::new(edited, self.oracle, self.plan))?;
        let mut cases = search.cases();
        if self.is_only_as_slow_as_before(&search)? {
            search.fault = None;
            cases -= 1;
        }
        if let Some(failing) = search.fault.map(|fault| fault.trial).or(search.blemish) {
            tracing::debug!(cases, verdict = ?failing.verdict, "a whole search refutes an edit");
            self.screen.put_first(&failing.input);
            return Ok(EditOutcome::FailsOn(failing.input));
        }
        let fix = Fix::between(self.solution.text, text, cases);
        tracing::debug!(cases, line = fix.changes.first().map(|it| it.line), "a fix is confirmed");
        self.fixes.push(fix);
        self.allowance.note_fix();
        Ok(EditOutcome::IsFix)
    }

    /// Whether it passed the small inputs, and then met a limit on a large one that the unedited
    /// program meets too. That is another fault, which no small edit would mend.
    fn is_only_as_slow_as_before(&self, search: &SearchResult) -> Result<bool, CheckError> {
        let Some(trial) = search.fault.as_ref().map(|fault| &fault.trial) else { return Ok(false) };
        let is_large = search.tried.last().is_some_and(|&(stage, _)| stage == Stage::Large);
        let is_slow = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if !is_large || !is_slow || self.mends_runaway || search.cases() < LEAST_CONFIRMING_CASES {
            return Ok(false);
        }
        let Some(unedited) = build_edited(self.solution.builder, self.solution.text)? else {
            return Ok(false);
        };
        let before = Judge::new(&*unedited, self.oracle, self.plan).fresh(&trial.input)?;
        Ok(before.is_some_and(|before| before.verdict == trial.verdict))
    }

    /// Of the hopefuls that break nothing, those that leave the fewest failures.
    fn keep_best_first_edits(&mut self, test: &mut BatchTest) -> Result<(), CheckError> {
        let mut best_direct = None;
        for &number in &test.hopefuls {
            if self.is_time_for_second_edit() {
                break;
            }
            let edit = &test.batch.edits[number];
            let switched = test.batch.with_edit(number, None);
            let judge = Judge::new(&switched, self.oracle, self.plan);
            let too_many = self.first_edits.failures_to_beat(edit);
            if let Some(left) = self.screen.failures_left(&judge, &mut test.baseline, too_many)? {
                let text = edit.applied(test.failing.text);
                let may_hide_symptom = edit.kind.may_hide_symptom();
                if self.first_edits.keep(FirstEdit {
                    line: edit.line,
                    may_hide_symptom,
                    text,
                    left,
                }) {
                    best_direct = Some(number);
                }
            }
        }
        let is_slip = |&number: &usize| partial::is_plain_slip(&test.batch.edits[number]);
        let Some(number) = best_direct.filter(is_slip) else { return Ok(()) };
        let edited = test.batch.with_edit(number, None);
        let text = test.batch.edits[number].applied(test.failing.text);
        let change = Fix::between(test.failing.text, &text, 0).changes.pop();
        let judge = Judge::new(&edited, self.oracle, self.plan);
        if let Some(change) = change
            && let Some(weighed) = partial::weigh(change, &judge, &mut test.baseline)?
        {
            self.partial_fix = Some(weighed);
        }
        Ok(())
    }
}

impl BatchTest<'_> {
    fn has_fix_on(&self, line: usize) -> bool {
        self.fixes.iter().any(|&number| self.batch.edits[number].line == line)
    }

    fn has_simpler_fix_than(&self, edit: &LineEdit) -> bool {
        let is_simple = |&number: &usize| self.batch.edits[number].kind.is_simple();
        !edit.kind.is_simple() && self.fixes.iter().any(is_simple)
    }
}
