//! Tries inputs from the smallest to the largest, until one shows a fault.

mod given;
mod large;
mod small;
mod sources;
mod tally;
#[cfg(test)]
mod tests;

use std::thread;

use given::GivenStage;
use large::LargeStage;
use small::{Patience, SmallStages, StageEnd, StageLimits};
pub use sources::sample;
pub use tally::SearchResult;
use tally::SearchTally;

use super::budget::{self, MOST_CASES, Share};
use super::confirm::Confirmer;
use super::error::CheckError;
use super::judge::Judge;
use super::plan::Stage;
use crate::problem::{Ladder, Scope, Tiny};

/// How many random inputs it takes to grow from the smallest to full scale.
const RAMP: usize = 300;

pub fn search(judge: &Judge) -> Result<SearchResult, CheckError> {
    let mut search = FaultSearch {
        judge,
        cases: judge.plan.cases.unwrap_or(MOST_CASES),
        confirmer: Confirmer::new(judge),
        given: GivenStage::new(judge),
        small: SmallStages::new(judge),
        tally: SearchTally::default(),
    };
    search.run()?;
    Ok(search.tally.result)
}

struct FaultSearch<'a> {
    judge: &'a Judge<'a>,
    /// The most that all the stages together are to try.
    cases: usize,
    confirmer: Confirmer<'a>,
    given: GivenStage<'a>,
    small: SmallStages<'a>,
    tally: SearchTally,
}

impl FaultSearch<'_> {
    /// Once there is a fault, each stage that is left does nothing.
    fn run(&mut self) -> Result<(), CheckError> {
        let tiny = self.try_given()?;
        if self.tally.has_fault() {
            return Ok(());
        }
        let ladder = self.judge.problem().ladder();
        let spare = self.cases_left().saturating_sub(ladder.witnesses.len());
        if tiny.is_everything && tiny.inputs.len() <= self.cases {
            if self.try_everything(tiny.inputs)? {
                return Ok(());
            }
        } else {
            let inputs = tiny.inputs.into_iter().map(Some);
            self.try_small(Stage::Tiny, inputs, part_of(spare, budget::TINY))?;
        }
        self.try_aimed(ladder, spare)?;
        // One that is slow already most likely fails on the large inputs, so those need not wait
        // for the rest of the random ones.
        if self.try_random(Patience::UntilSlow)? == StageEnd::ProvedSlow {
            self.try_large()?;
            self.try_random(Patience::Full)?;
            return self.given.confirm(&mut self.tally);
        }
        self.given.confirm(&mut self.tally)?;
        self.try_large()
    }

    fn try_large(&mut self) -> Result<(), CheckError> {
        LargeStage { judge: self.judge, confirmer: &self.confirmer, tally: &mut self.tally }.run()
    }

    /// While another thread starts the warm workers, it runs the first input and, if that passes,
    /// lists the tiny inputs, which are returned.
    fn try_given(&mut self) -> Result<Tiny, CheckError> {
        let judge = self.judge;
        let tiny = thread::scope(|scope| -> Result<Tiny, CheckError> {
            scope.spawn(|| judge.solution().warm_up(judge.plan.limits));
            self.given.try_first(&mut self.confirmer, &mut self.tally)?;
            if self.tally.has_fault() {
                return Ok(Tiny::default());
            }
            Ok((judge.problem().extras.tiny)(judge.plan.seed))
        })?;
        self.given.try_others(&mut self.confirmer, &mut self.tally)?;
        Ok(tiny)
    }

    /// For a problem with few inputs. Tells whether that leaves the later stages nothing to add.
    fn try_everything(&mut self, inputs: Vec<String>) -> Result<bool, CheckError> {
        let limits = StageLimits { share: Some(budget::EVERYTHING), ..StageLimits::default() };
        let end = self.try_small(Stage::Tiny, inputs.into_iter().map(Some), limits)?;
        if end != StageEnd::RanOutOfInputs {
            return Ok(false);
        }
        self.given.confirm(&mut self.tally)?;
        if self.tally.has_fault() || self.judge.skips().unanswered() > 0 {
            return Ok(false);
        }
        // With no answer to hold to a guarantee, no input was known to be legal.
        let problem = self.judge.problem();
        let is_unverifiable = problem.references.is_empty() && problem.description.has_guarantees();
        self.tally.result.is_exhaustive = !is_unverifiable;
        Ok(true)
    }

    fn try_aimed(&mut self, ladder: Ladder, spare: usize) -> Result<(), CheckError> {
        // Together the witnesses show every known mistake, so no limit may cut them short.
        let witnesses = ladder.witnesses.into_iter().map(Some);
        self.try_small(Stage::Aimed, witnesses, StageLimits::default())?;

        let judge = self.judge;
        let inputs = sources::aimed_with_probes(judge.problem(), judge.plan.seed, ladder.probes);
        self.try_small(Stage::Aimed, inputs, part_of(spare, budget::AIMED))?;
        Ok(())
    }

    /// It gets all the cases that the stages before it have left.
    fn try_random(&mut self, patience: Patience) -> Result<StageEnd, CheckError> {
        let mut end = self.try_random_after(self.cases_left().clamp(1, RAMP), patience)?;
        // It may be only the smallest that have all been tried.
        if end == StageEnd::RanOutOfInputs {
            end = self.try_random_after(0, patience)?;
        }
        self.tally.result.ran_dry = end == StageEnd::RanOutOfInputs;
        Ok(end)
    }

    /// They grow to full scale over `ramp` inputs.
    fn try_random_after(
        &mut self,
        ramp: usize,
        patience: Patience,
    ) -> Result<StageEnd, CheckError> {
        let inputs = sources::random(self.judge.problem(), self.judge.plan.seed, ramp);
        let quota = Some(self.cases_left());
        let limits = StageLimits { quota, share: Some(budget::RANDOM), patience };
        self.try_small(Stage::Random, inputs, limits)
    }

    fn try_small(
        &mut self,
        stage: Stage,
        inputs: impl Iterator<Item = Option<String>> + Send,
        limits: StageLimits,
    ) -> Result<StageEnd, CheckError> {
        self.small.run(stage, inputs, limits, &mut self.confirmer, &mut self.tally)
    }

    /// For small inputs. One case is kept for each large shape.
    fn cases_left(&self) -> usize {
        let large = self.judge.problem().shapes(Scope::Large).count();
        self.cases.saturating_sub(self.tally.cases() + large)
    }
}

fn part_of(cases: usize, share: Share) -> StageLimits {
    StageLimits {
        quota: Some(cases / 10 * share.own),
        share: Some(share),
        ..StageLimits::default()
    }
}
