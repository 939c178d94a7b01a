//! The last test of an edit: an ordinary build of it goes through a whole search.

use std::collections::HashMap;

use crate::check::{CheckError, Execute, Judge, SearchResult, Stage, Verdict, search};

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
    /// Its verdict on each input that an edit was too slow for.
    verdicts: HashMap<String, Verdict>,
}

impl<'a> FixConfirmer<'a> {
    pub fn new(unedited: Judge<'a>, fault: Verdict) -> Self {
        Self { unedited, fault, verdicts: HashMap::new() }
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
        tracing::debug!(cases, stage = ?search.tried.last(), verdict = ?failing.verdict, "a whole search refutes an edit");
        Ok(Confirmation::FailsOn(failing.input))
    }

    /// Whether it passed many inputs, and then met a limit where the unedited program does no
    /// better. That is another fault, which no small edit would mend.
    fn is_only_slow(&mut self, search: &SearchResult) -> Result<bool, CheckError> {
        let Some(trial) = search.fault.as_ref().map(|fault| &fault.trial) else { return Ok(false) };
        let is_well_tried = search.cases() >= LEAST_CONFIRMING_CASES;
        if !is_over_limit(trial.verdict) || !is_well_tried || self.fault.is_runaway() {
            return Ok(false);
        }
        let before = self.unedited_verdict(&trial.input)?;
        // On a small input, a timeout in the place of a wrong answer is likely an endless loop.
        let is_large = search.tried.last().is_some_and(|&(stage, _)| stage == Stage::Large);
        Ok(is_over_limit(before) || is_large && before != Verdict::Passed)
    }

    fn unedited_verdict(&mut self, input: &str) -> Result<Verdict, CheckError> {
        if let Some(&verdict) = self.verdicts.get(input) {
            return Ok(verdict);
        }
        let verdict = self.unedited.fresh(input)?.map_or(Verdict::Passed, |trial| trial.verdict);
        self.verdicts.insert(input.to_owned(), verdict);
        Ok(verdict)
    }
}

fn is_over_limit(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}
