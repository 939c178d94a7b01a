//! The last test of an edit: an ordinary build of it goes through a whole search.

use std::collections::HashMap;

use crate::check::{CheckError, Execute, Judge, SearchResult, Stage, Trial, Verdict, search};

/// Wrong edits often pass fewer inputs than this.
pub const LEAST_CONFIRMING_CASES: usize = 300;

pub enum Confirmation {
    Passes { cases: usize },
    FailsOn(String),
}

pub struct FixConfirmer<'a> {
    unedited: Judge<'a>,
    /// Its verdict on the counterexample.
    fault: Verdict,
    /// Whether it fails each large input that an edit was too slow for.
    fails_unedited: HashMap<String, bool>,
}

impl<'a> FixConfirmer<'a> {
    pub fn new(unedited: Judge<'a>, fault: Verdict) -> Self {
        Self { unedited, fault, fails_unedited: HashMap::new() }
    }

    pub fn confirm(&mut self, edited: &dyn Execute) -> Result<Confirmation, CheckError> {
        let mut search = search(&Judge::new(edited, self.unedited.oracle, self.unedited.plan))?;
        let mut cases = search.cases();
        if self.is_only_slow(&search)? {
            search.fault = None;
            cases -= 1;
        }
        let Some(failing) = search.fault.map(|fault| fault.trial).or(search.blemish) else {
            return Ok(Confirmation::Passes { cases });
        };
        tracing::debug!(cases, verdict = ?failing.verdict, "a whole search refutes an edit");
        Ok(Confirmation::FailsOn(failing.input))
    }

    /// Whether it passed the small inputs, and then met a limit on a large one that the unedited
    /// program fails too. That is another fault, which no small edit would mend.
    fn is_only_slow(&mut self, search: &SearchResult) -> Result<bool, CheckError> {
        let Some(trial) = search.fault.as_ref().map(|fault| &fault.trial) else { return Ok(false) };
        let is_large = search.tried.last().is_some_and(|&(stage, _)| stage == Stage::Large);
        let is_slow = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let is_well_tried = search.cases() >= LEAST_CONFIRMING_CASES;
        if !is_large || !is_slow || !is_well_tried || self.fault.is_runaway() {
            return Ok(false);
        }
        if let Some(&fails) = self.fails_unedited.get(&trial.input) {
            return Ok(fails);
        }
        let has_failed = |before: Trial| before.verdict != Verdict::Passed;
        let fails = self.unedited.fresh(&trial.input)?.is_some_and(has_failed);
        self.fails_unedited.insert(trial.input.clone(), fails);
        Ok(fails)
    }
}
