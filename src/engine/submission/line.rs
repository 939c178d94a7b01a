//! The search for a solution's line, and the two waits that it does not stand behind: an endless
//! loop's whole time limit, and the sanitizers' build.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use super::Submission;
use crate::check::{self, CheckPlan, Findings, Judge};
use crate::diagnose::edits::{self, Located, NotSearched};
use crate::engine::accepted;
use crate::engine::error::Error;
use crate::engine::event::Event;
use crate::engine::long_wait::PendingRun;
use crate::engine::report::Report;
use crate::engine::request::Depth;

/// What a search that was begun early comes to.
enum EarlySearch {
    Stands(Located),
    /// The endless loop came to an end.
    NoHang,
    /// It lacked the sanitizers' finding, which is the best clue that there is.
    Overrun,
}

impl Submission<'_> {
    /// Adds the line to change, if one is wanted and can be found.
    pub fn locate(&self, mut report: Report) -> Result<Report, Error> {
        let pending = self.long_wait.take();
        if pending.is_some() || report.findings.awaits_sanitizer() {
            match self.search_while_waiting(&mut report, pending)? {
                EarlySearch::Stands(located) => return Ok(Report { located, ..report }),
                EarlySearch::NoHang => {
                    self.long_wait.withdraw_if_refuted();
                    return self.locate(self.search_and_diagnose()?);
                }
                EarlySearch::Overrun => (),
            }
        }
        (self.events)(Event::Judged(&report));
        report.located = self.search_for_line(&report.findings, &|| false)?;
        Ok(report)
    }

    fn search_while_waiting(
        &self,
        report: &mut Report,
        pending: Option<PendingRun>,
    ) -> Result<EarlySearch, Error> {
        let presumed = report.findings.clone();
        let has_overrun = AtomicBool::new(false);
        let is_void = || has_overrun.load(Ordering::Relaxed);
        thread::scope(|scope| {
            let search = scope.spawn(|| self.search_for_line(&presumed, &is_void));
            if let Some(pending) = pending {
                if !pending.bears_out(&mut report.findings)? {
                    return Ok(EarlySearch::NoHang);
                }
                (self.events)(Event::Counterexample { report, will_try_mistakes: false });
            }
            if self.finds_overrun(&mut report.findings)? {
                has_overrun.store(true, Ordering::Relaxed);
                return Ok(EarlySearch::Overrun);
            }
            (self.events)(Event::Judged(report));
            let located = search.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            located.map(EarlySearch::Stands)
        })
    }

    fn finds_overrun(&self, findings: &mut Findings) -> Result<bool, Error> {
        let Ok(solution) = &self.built else { return Ok(false) };
        self.with_plan(|plan| {
            let judge = Judge::new(&**solution, &self.session.ready.oracle, plan);
            check::sanitize_at_last(&judge, findings)
        })
    }

    fn search_for_line(
        &self,
        findings: &Findings,
        is_void: &(dyn Fn() -> bool + Sync),
    ) -> Result<Located, Error> {
        let Ok(solution) = &self.built else { return Ok(Located::default()) };
        if findings.counterexamples().is_empty() {
            return Ok(Located::default());
        }
        if self.session.request.depth < Depth::Line {
            return Ok(Located::not_searched(NotSearched::NotWanted));
        }
        // A line that mends an illegal input would spoil a right program.
        if !self.problem().open_promises.is_empty() {
            return Ok(Located::not_searched(NotSearched::OpenPromises));
        }
        let ready = &self.session.ready;
        // A line that mends the fault which the judge would catch need not mend the other too.
        let (caught, excused) = accepted::set_aside(findings);
        let is_excused = |input: &str| accepted::excuses(ready, &excused, input);
        self.with_plan(|plan| {
            let is_cancelled = &|| (plan.is_cancelled)() || is_void();
            let plan = CheckPlan { is_cancelled, ..plan.excusing(&is_excused) };
            edits::locate(solution, &ready.oracle, &plan, &caught)
        })
    }
}
