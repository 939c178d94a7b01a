//! The hundred inputs that an edit must pass before it is worth a whole search.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use crate::check::{CheckError, Judge, Terms, Trial, Verdict};

pub const SIZE: usize = 100;
/// For a program that is slow on some of them.
const LEAST_SIZE: usize = 20;
/// Two faults may cancel on an input, so mending one may break so many.
const MOST_BROKEN: usize = 3;
const WEIGHT_OF_BROKEN: usize = 5;

pub struct InputScreen {
    /// Those that have refuted an edit come first, since they are likely to refute the next.
    inputs: Vec<String>,
}

/// What still fails after an edit, so that a second edit might mend it.
pub struct FailuresLeft {
    /// Their count, in which one that the edit broke counts for more.
    pub weight: usize,
    pub shortest: Trial,
}

/// Why an edit was not run on every input.
enum EarlyEnd {
    /// The unedited program is slow on this one.
    SlowInput(String),
    Hopeless,
}

impl InputScreen {
    pub fn new(inputs: Vec<String>) -> Self {
        Self { inputs }
    }

    pub fn put_first(&mut self, input: &str) {
        self.inputs.retain(|other| other != input);
        self.inputs.insert(0, input.to_owned());
    }

    /// Of the first input that the edit fails.
    pub fn first_failure(
        &mut self,
        edited: &Judge,
        baseline: &mut Baseline,
    ) -> Result<Option<Trial>, CheckError> {
        let terms = Terms { needs_answer: true, ..baseline.terms };
        let mut passed = 0;
        loop {
            let untried = self.inputs.iter().skip(passed);
            let end = edited.visit_trials(untried, terms, |_, trial| {
                let Some(failure) = trial.filter(has_failed) else {
                    passed += 1;
                    return Ok(Continue(()));
                };
                Ok(Break(failure))
            })?;
            let Break(trial) = end else { return Ok(None) };
            if trial.verdict != Verdict::TimeLimit || !baseline.is_slow(&trial.input)? {
                self.learn_from(&trial);
                return Ok(Some(trial));
            }
            // No edit is to blame. A search gives more time.
            self.end_at(&trial.input);
        }
    }

    /// `None` if the edit breaks more than a few inputs, or leaves nothing or `too_much` failing.
    pub fn failures_left(
        &mut self,
        edited: &Judge,
        baseline: &mut Baseline,
        too_much: usize,
    ) -> Result<Option<FailuresLeft>, CheckError> {
        let (mut still_failing, mut broken) = (Vec::new(), Vec::new());
        let mut weight = 0;
        let end = edited.visit_trials(self.inputs.iter(), baseline.terms, |input, trial| {
            let Some(failure) = trial.filter(has_failed) else { return Ok(Continue(())) };
            if baseline.is_slow(input)? {
                return Ok(Break(EarlyEnd::SlowInput(failure.input)));
            }
            let is_too_slow = failure.verdict == Verdict::TimeLimit && !baseline.fault.is_runaway();
            if baseline.fails(input)? {
                weight += 1;
                still_failing.push(failure);
            } else {
                weight += WEIGHT_OF_BROKEN;
                broken.push(failure);
            }
            let is_hopeless = is_too_slow || broken.len() > MOST_BROKEN || weight >= too_much;
            Ok(if is_hopeless { Break(EarlyEnd::Hopeless) } else { Continue(()) })
        })?;
        for failure in &broken {
            self.learn_from(failure);
        }
        match end {
            Break(EarlyEnd::Hopeless) => return Ok(None),
            Break(EarlyEnd::SlowInput(input)) => self.end_at(&input),
            Continue(()) => (),
        }
        let failures = still_failing.into_iter().chain(broken);
        let shortest = failures.min_by_key(|trial| trial.input.len());
        Ok(shortest.map(|shortest| FailuresLeft { weight, shortest }))
    }

    /// An input that timed out goes last: that costs a server, and most edits that loop are plainly
    /// wrong on another input.
    fn learn_from(&mut self, refutation: &Trial) {
        self.put_first(&refutation.input);
        if refutation.verdict == Verdict::TimeLimit {
            self.inputs.rotate_left(1);
        }
    }

    /// Drops an input that the program is slow on, and those after it, which are likely to be too.
    fn end_at(&mut self, slow: &str) {
        if let Some(place) = self.inputs.iter().position(|input| input == slow) {
            self.inputs.remove(place);
            self.inputs.truncate(place.max(LEAST_SIZE));
        }
    }
}

fn has_failed(trial: &Trial) -> bool {
    trial.verdict != Verdict::Passed
}

/// How the unedited program does, found out only where it matters.
pub struct Baseline<'a> {
    judge: Judge<'a>,
    /// For its runs, and for those of the edits.
    pub terms: Terms,
    /// On the counterexample.
    fault: Verdict,
    /// With the CPU time. `None` for an input that is skipped.
    known: HashMap<String, Option<(Verdict, Duration)>>,
}

impl<'a> Baseline<'a> {
    pub fn new(judge: Judge<'a>, terms: Terms, fault: Verdict) -> Self {
        Self { judge, terms, fault, known: HashMap::new() }
    }

    pub fn fails(&mut self, input: &str) -> Result<bool, CheckError> {
        Ok(self.outcome(input)?.is_none_or(|(verdict, _)| verdict != Verdict::Passed))
    }

    /// Whether it runs out of time or nearly, though that is not what is being mended. A fix may
    /// well do some more work.
    fn is_slow(&mut self, input: &str) -> Result<bool, CheckError> {
        let half = self.terms.cpu / 2;
        let is_slow = |(verdict, cpu)| verdict == Verdict::TimeLimit || cpu > half;
        Ok(!self.fault.is_runaway() && self.outcome(input)?.is_some_and(is_slow))
    }

    fn outcome(&mut self, input: &str) -> Result<Option<(Verdict, Duration)>, CheckError> {
        if let Some(&outcome) = self.known.get(input) {
            return Ok(outcome);
        }
        let outcome = self.judge.warm(input, self.terms)?.map(|it| (it.verdict, it.run.cpu));
        self.known.insert(input.to_owned(), outcome);
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::fake::{Fake, numbers, oracle, plan, prints, problem, takes};

    /// What one use of a screen of the inputs 1 to 30 gives, and the screen's inputs afterwards.
    fn screened<T>(
        unedited: &Fake,
        edited: &Fake,
        ask: impl FnOnce(&mut InputScreen, &Judge, &mut Baseline) -> Result<T, CheckError>,
    ) -> (T, Vec<i64>) {
        let oracle = oracle(problem("n = 1..30"), &[&Fake::right()]);
        let plan = plan(1);
        let judge = Judge::new(unedited, &oracle, &plan);
        let terms = judge.short_terms();
        let mut baseline = Baseline::new(judge, terms, Verdict::WrongAnswer);
        let mut screen = InputScreen::new((1..=30).map(|n| format!("{n}\n")).collect());
        let answer = ask(&mut screen, &Judge::new(edited, &oracle, &plan), &mut baseline).unwrap();
        (answer, numbers(&screen.inputs.concat()))
    }

    fn wrong_on(inputs: &'static [i64]) -> Fake {
        Fake::wrong_when(|numbers| inputs.contains(&numbers[0]))
    }

    fn slow_on(input: i64) -> Fake {
        Fake::of(move |numbers| takes(if numbers[0] == input { 100.0 } else { 0.0 }))
    }

    #[test]
    fn the_input_that_refutes_an_edit_is_tried_first_on_the_next() {
        let (failure, inputs) =
            screened(&Fake::right(), &wrong_on(&[7, 9]), InputScreen::first_failure);
        assert_eq!(failure.unwrap().input, "7\n");
        assert_eq!(inputs[..3], [7, 1, 2]);
        assert_eq!(inputs.len(), 30);
    }

    #[test]
    fn an_input_on_which_an_edit_loops_goes_last() {
        let (failure, inputs) = screened(&Fake::right(), &slow_on(7), InputScreen::first_failure);
        assert_eq!(failure.unwrap().input, "7\n");
        assert_eq!(inputs[28..], [30, 7]);
    }

    #[test]
    fn an_edit_is_not_blamed_where_the_program_was_slow_already() {
        let (failure, inputs) = screened(&slow_on(25), &slow_on(25), InputScreen::first_failure);
        assert!(failure.is_none());
        assert_eq!(inputs, Vec::from_iter(1..25));
        let (_, inputs) = screened(&slow_on(2), &slow_on(2), InputScreen::first_failure);
        assert!(inputs.len() == LEAST_SIZE && !inputs.contains(&2), "{inputs:?}");
    }

    #[test]
    fn an_edit_is_not_blamed_where_the_program_was_nearly_out_of_time() {
        let nearly = Fake::of(|numbers| takes(if numbers[0] == 25 { 0.08 } else { 0.0 }));
        assert!(screened(&nearly, &slow_on(25), InputScreen::first_failure).0.is_none());
    }

    #[test]
    fn a_slow_input_does_not_let_an_edit_past_those_after_it() {
        let edited = Fake::of(|numbers| match numbers[0] {
            2 => takes(100.0),
            number => prints(u8::from(number == 9)),
        });
        let (failure, _) = screened(&slow_on(2), &edited, InputScreen::first_failure);
        assert_eq!(failure.unwrap().input, "9\n");
    }

    #[test]
    fn an_edit_is_a_step_forward_only_if_it_breaks_little_and_leaves_little() {
        let left = |edited: &'static [i64], too_many| {
            let (left, _) =
                screened(&wrong_on(&[3, 8, 12]), &wrong_on(edited), |it, judge, old| {
                    it.failures_left(judge, old, too_many)
                });
            left.map(|left| (left.weight, left.shortest.input))
        };
        assert_eq!(left(&[8, 12], 3), Some((2, "8\n".to_owned())));
        assert_eq!(left(&[8, 12], 2), None);
        assert_eq!(left(&[8, 20], 3), None);
        assert_eq!(left(&[8, 20], 99), Some((1 + WEIGHT_OF_BROKEN, "8\n".to_owned())));
        assert_eq!(left(&[20, 21, 22, 23], 99), None);
    }
}
