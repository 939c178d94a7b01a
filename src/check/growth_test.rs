//! Fails a solution by how its time grows, where the judge's efficiency test refuses what takes
//! too little time here for any limit to catch.
//!
//! The growth shows only past the largest legal size. Those runs count for their time alone, and
//! one that crashes counts for nothing: its arrays may be just as long as the page says.

use std::time::Duration;

use tracing::debug;

use super::error::CheckError;
use super::execute::Start;
use super::findings::Failure;
use super::growth::{Growth, Order, TimedSize};
use super::judge::{Judge, Trial};
use super::plan::Stage;
use super::verdict::Verdict;
use crate::problem::GrowthTest;
use crate::process::{Ending, Limits};

/// Each size is so many times the one before. That takes a sort 3 times as long, or a little more,
/// and a quadratic method 9 times.
const STEP: usize = 3;
const QUADRATIC_RATIO: u32 = 6;
/// The judge lets through a quadratic method that costs less than this on the largest legal size.
const LEAST_WORK: Duration = Duration::from_millis(20);

/// `None` if the problem has no such test, or the solution passes it.
pub fn test_growth(judge: &Judge) -> Result<Option<Failure>, CheckError> {
    let Some(test) = &judge.problem().growth_test else { return Ok(None) };
    (judge.plan.progress)(Stage::Timing, 0, 1);
    let mut timer = SizeTimer { judge, test, points: Vec::new() };
    // A busy machine only adds time, so a second round keeps the lesser of each two.
    for _ in 0..2 {
        if !timer.looks_quadratic()? {
            debug!(points = ?timer.points, "the growth is not quadratic");
            return Ok(None);
        }
    }
    let Some(trial) = judge.fresh(&(test.worst_case)(test.largest))? else { return Ok(None) };
    let (points, order) = (timer.points.split_off(1), Some(Order::Quadratic));
    let growth = Some(Growth { points, is_by_value: false, order, projected: None });
    let failure = Failure::bare(Trial { verdict: Verdict::TimeLimit, ..trial });
    Ok(Some(Failure { growth, is_by_growth: true, ..failure }))
}

struct SizeTimer<'a> {
    judge: &'a Judge<'a>,
    test: &'a GrowthTest,
    /// The first is so small that it takes only the time to start.
    points: Vec<TimedSize>,
}

impl SizeTimer<'_> {
    /// Stops at the first size that speaks against it.
    fn looks_quadratic(&mut self) -> Result<bool, CheckError> {
        let largest = self.test.largest;
        let Some(start) = self.time(0, largest / 100, None)? else { return Ok(false) };
        let Some(mut before) = self.time(1, largest, None)? else { return Ok(false) };
        if before.saturating_sub(start) < LEAST_WORK {
            return Ok(false);
        }
        for step in 1..=2 {
            // It need run no longer than it takes to prove the point.
            let telling = start + (before - start) * QUADRATIC_RATIO;
            let size = largest * STEP.pow(step);
            match self.time(1 + step as usize, size, Some(telling * 2))? {
                Some(cpu) if cpu >= telling => before = cpu,
                _ => return Ok(false),
            }
            if before > self.judge.plan.limits.cpu {
                break;
            }
        }
        Ok(true)
    }

    /// The least time yet of the point at this `index`. `None` if it does not run as it should.
    fn time(
        &mut self,
        index: usize,
        size: usize,
        cpu: Option<Duration>,
    ) -> Result<Option<Duration>, CheckError> {
        let plan = self.judge.plan;
        plan.go_on()?;
        let limits = Limits { cpu: cpu.unwrap_or(plan.limits.cpu), ..plan.limits };
        let run = self.judge.solution().run(&(self.test.worst_case)(size), limits, Start::Fresh)?;
        let finished = run.ending == Ending::Finished;
        if !finished && run.ending != Ending::TimeLimit {
            return Ok(None);
        }
        let point = TimedSize { size: size as u64, cpu: run.cpu, finished };
        match self.points.get_mut(index) {
            None => self.points.push(point),
            Some(earlier) if point.cpu < earlier.cpu => *earlier = point,
            Some(_) => (),
        }
        Ok(Some(self.points[index].cpu))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::check::fake::{Fake, crashes, oracle, plan, problem, takes};
    use crate::problem::Problem;
    use crate::process::Run;

    /// Of a program of the size, in thousands; the largest legal size is a thousand.
    fn failure(run: impl Fn(f64) -> Run + Send + Sync + 'static) -> Option<Failure> {
        let test = GrowthTest { largest: 1000, worst_case: Arc::new(|size| format!("{size}\n")) };
        let problem = Problem { growth_test: Some(test), ..problem("n = 1..1000") };
        let program = Fake::of(move |numbers| run(numbers[0] as f64 / 1000.0));
        test_growth(&Judge::new(&program, &oracle(problem, &[&Fake::right()]), &plan(1))).unwrap()
    }

    #[test]
    fn a_quadratic_program_fails_on_a_legal_input_however_far_below_the_limit() {
        let failure = failure(|size| takes(0.03 + 0.04 * size * size)).unwrap();
        assert_eq!((failure.verdict(), &*failure.trial.input), (Verdict::TimeLimit, "1000\n"));
        let sizes: Vec<u64> = failure.growth.unwrap().points.iter().map(|it| it.size).collect();
        assert_eq!(sizes, [1000, 3000, 9000]);
    }

    #[test]
    fn a_sort_a_trifle_a_fixed_array_and_one_slow_run_all_pass() {
        assert!(failure(|size| takes(0.1 * size * (size * 1000.0).log10() / 3.0)).is_none());
        assert!(failure(|size| takes(0.03 + 0.005 * size * size)).is_none());
        assert!(failure(|size| if size > 1.0 { crashes() } else { takes(size) }).is_none());
        let was_busy = AtomicBool::new(false);
        let unlucky = move |size: f64| {
            let is_busy = size > 2.0 && !was_busy.swap(size > 8.0, Ordering::Relaxed);
            takes(0.05 * size * if is_busy { size } else { 1.0 })
        };
        assert!(failure(unlucky).is_none());
    }
}
