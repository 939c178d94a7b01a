//! Says whether an input is legal and what its right answer is, as far as that can be known.
//!
//! A reference from a blog can be slow, can crash and can be wrong, and a description can allow
//! too much. None of that may end as blame on the solution.

mod answer;
mod checker;
mod examples;
mod generator;
mod grader;
mod references;
mod size_cap;
mod validator;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tracing::debug;

pub use answer::{Answer, Doubt, Effort};
use checker::Checker;
use generator::Generator;
pub use grader::Grade;
use grader::Grader;
pub use references::LoadedReference;
use references::References;
use validator::LoadedValidator;

use super::error::CheckError;
use super::execute::Start;
use super::log::excerpt;
use super::seen::digest;
use crate::problem::{Generated, Problem, Shape};
use crate::process::{Cancel, Run, lock};

#[derive(Clone)]
struct Remembered {
    answer: Answer,
    /// How the references were run for it.
    start: Start,
}

#[derive(PartialEq, Eq, Hash)]
struct LargeKey {
    shape: &'static str,
    seed: u64,
    index: u64,
    scale: u32,
}

pub struct Oracle {
    pub problem: Problem,
    references: References,
    validator: Option<LoadedValidator>,
    grader: Grader,
    generator: Option<Arc<Generator>>,
    /// By the digest of the input.
    answers: Mutex<HashMap<u64, Remembered>>,
    /// The digests of the user's own inputs.
    given: Mutex<HashSet<u64>>,
    /// They take long to make, and each search of one check or one `--watch` wants the same.
    large_inputs: Mutex<HashMap<LargeKey, Option<Arc<Generated>>>>,
}

impl Oracle {
    /// Builds the problem's programs, and holds them to its examples.
    pub fn load(mut problem: Problem, cancel: &Cancel) -> Result<Self, CheckError> {
        let mut references = Vec::new();
        for reference in &problem.references {
            references.push(LoadedReference::load(reference, &problem, cancel)?);
        }
        let validator = LoadedValidator::load(&problem, cancel)?;
        let grader = match &problem.compare.checker {
            Some(path) => Grader::with_checker(Checker::load(path, cancel)?),
            None => Grader::default(),
        };
        let generator = match problem.generator.clone() {
            Some(path) => Some(Generator::adopt(&path, &mut problem, cancel)?),
            None => None,
        };
        let oracle = Self { validator, grader, generator, ..Self::new(problem, references) };
        oracle.learn_examples()?;
        Ok(oracle)
    }

    pub(super) fn new(mut problem: Problem, references: Vec<LoadedReference>) -> Self {
        if problem.compare.tolerance.is_none() {
            problem.compare.tolerance = problem.implied_tolerance();
        }
        Self {
            problem,
            references: References::new(references),
            validator: None,
            grader: Grader::default(),
            generator: None,
            answers: Mutex::default(),
            given: Mutex::default(),
            large_inputs: Mutex::default(),
        }
    }

    /// The page's own answer to an example stands above any reference's.
    pub(super) fn learn_examples(&self) -> Result<(), CheckError> {
        examples::verify(&self.problem, self.validator.as_ref(), &self.grader, &self.references)?;
        for example in &self.problem.examples {
            if let Some(output) = &example.output {
                self.remember(&example.input, Answer::Known(output.as_str().into()), Start::Fresh);
            }
        }
        Ok(())
    }

    /// By the references, so far.
    pub(super) fn cpu_spent(&self) -> Duration {
        self.references.cpu_spent()
    }

    pub(super) fn large_input(
        &self,
        shape: &Shape,
        seed: u64,
        index: u64,
        scale: u32,
    ) -> Option<Arc<Generated>> {
        let key = LargeKey { shape: shape.name, seed, index, scale };
        if let Some(known) = lock(&self.large_inputs).get(&key) {
            return known.clone();
        }
        let input = shape.generate(seed, index, scale).map(Arc::new);
        lock(&self.large_inputs).insert(key, input.clone());
        input
    }

    /// Frees what it has made and worked out, once no more is to be checked.
    pub fn forget_inputs(&self) {
        *lock(&self.answers) = HashMap::new();
        *lock(&self.large_inputs) = HashMap::new();
    }

    /// Refuses a description from which no input can be made, unless a generator makes them.
    pub fn require_inputs(&self) -> Result<(), CheckError> {
        if self.generator.is_some() {
            return Ok(());
        }
        self.problem.description.require_satisfiable().map_err(CheckError::Unsatisfiable)
    }

    /// The references that the user brought.
    pub fn program_names(&self) -> Vec<&str> {
        let pairs = self.references.all.iter().zip(&self.problem.references);
        let programs = pairs.filter(|(_, stated)| stated.path().is_some());
        programs.map(|(loaded, _)| loaded.name.as_str()).collect()
    }

    /// Why the generator's first dropped input was dropped.
    pub fn generator_failure(&self) -> Option<CheckError> {
        self.generator.as_ref()?.take_failure()
    }

    /// Notes that a user gave this input, so that it is not avoided.
    pub fn take_as_given(&self, input: &str) {
        if lock(&self.given).insert(digest(input)) && self.problem.is_avoided.is_some() {
            lock(&self.answers).retain(|_, remembered| !remembered.answer.is_illegal());
        }
    }

    /// By the user or by the page.
    pub(super) fn is_given(&self, input: &str) -> bool {
        self.problem.is_example(input) || lock(&self.given).contains(&digest(input))
    }

    /// The validator's run, if it refuses the input.
    pub fn refusal(&self, input: &str) -> Result<Option<Run>, CheckError> {
        match &self.validator {
            Some(validator) => validator.refusal(input),
            None => Ok(None),
        }
    }

    /// With nothing expected, a run that finishes passes.
    pub fn grade(
        &self,
        input: &str,
        run: &Run,
        expected: Option<&str>,
    ) -> Result<Grade, CheckError> {
        self.grader.grade(&self.problem, input, run, expected)
    }

    /// For an input that fits the description. Each is worked out once.
    pub fn answer(&self, input: &str, effort: Effort) -> Result<Answer, CheckError> {
        match self.recall(input) {
            Some(remembered) => Ok(remembered.answer),
            None => self.work_out(input, effort, Start::Warm),
        }
    }

    /// Whether an input with this answer is known to be legal.
    pub fn allows(&self, answer: &Answer) -> bool {
        match answer {
            Answer::Known(_) => true,
            // Only the missing answer could tell whether it keeps a guarantee.
            Answer::NoReference | Answer::TooSlow => !self.problem.description.has_guarantees(),
            Answer::Refused(_) | Answer::BreaksGuarantee(_) | Answer::Doubtful(_) => false,
        }
    }

    /// Whether a solution may still be timed on an input that a reference has failed on.
    pub(super) fn allows_timing(&self, answer: &Answer) -> bool {
        matches!(answer, Answer::Doubtful(_)) && !self.problem.description.has_guarantees()
    }

    /// Asks the references again, in new processes, before a solution is blamed on their word.
    /// If they now say otherwise, all that they said when warm is dropped.
    pub(super) fn retracts(&self, input: &str, effort: Effort) -> Result<bool, CheckError> {
        let Some(Remembered { answer: Answer::Known(before), start: Start::Warm }) =
            self.recall(input)
        else {
            return Ok(false);
        };
        // A reference that is part of banrye keeps nothing from one input to the next.
        if self.program_names().is_empty() {
            return Ok(false);
        }
        let now = self.work_out(input, effort, Start::Fresh)?;
        if now.known() == Some(&before) {
            return Ok(false);
        }
        if matches!(now, Answer::TooSlow) {
            // The warm run may just have been the quicker.
            self.remember(input, Answer::Known(before), Start::Fresh);
            return Ok(false);
        }
        debug!(input = excerpt(input), "the references go cold: a new process answers otherwise");
        self.references.go_cold();
        lock(&self.answers).retain(|_, remembered| remembered.start == Start::Fresh);
        Ok(true)
    }

    fn work_out(&self, input: &str, effort: Effort, start: Start) -> Result<Answer, CheckError> {
        let answer = self.ask(input, effort, start)?;
        // With more time a reference may yet answer.
        let may_yet_answer = matches!(answer, Answer::TooSlow) && effort == Effort::Short;
        if !may_yet_answer {
            self.remember(input, answer.clone(), start);
        }
        Ok(answer)
    }

    /// The validator, then the references, then the guarantees about their answer.
    fn ask(&self, input: &str, effort: Effort, start: Start) -> Result<Answer, CheckError> {
        if let Some(run) = self.refusal(input)? {
            return Ok(Answer::Refused((run.output + &run.stderr).into()));
        }
        if let Some(is_avoided) = &self.problem.is_avoided
            && !self.is_given(input)
            && is_avoided(input)
        {
            return Ok(Answer::Refused("".into()));
        }
        let answer =
            self.references.agreed_answer(&self.problem, &self.grader, input, effort, start)?;
        if let Some(output) = answer.known()
            && let Some(place) = self.problem.description.broken_guarantee(input, output)
        {
            return Ok(Answer::BreaksGuarantee(place));
        }
        Ok(answer)
    }

    fn recall(&self, input: &str) -> Option<Remembered> {
        lock(&self.answers).get(&digest(input)).cloned()
    }

    fn remember(&self, input: &str, answer: Answer, start: Start) {
        lock(&self.answers).insert(digest(input), Remembered { answer, start });
    }
}
