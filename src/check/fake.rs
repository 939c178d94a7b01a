//! Programs that are closures, so that the engine is tested without starting a process.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::advice::advise_faster_runtime;
use super::budget::Budget;
use super::error::CheckError;
use super::execute::{Execute, Faster, Start, finished};
use super::findings::Findings;
use super::inquiry::{Inquiry, find_fault};
use super::judge::Judge;
use super::oracle::{Effort, LoadedReference, Oracle};
use super::plan::CheckPlan;
use crate::problem::{Description, Example, Notation, Problem, Reference};
use crate::process::{Ending, Limits, Run, RunError};

type FakeBehaviour = dyn Fn(&str, Start) -> Run + Send + Sync;

#[derive(Clone)]
pub struct Fake {
    pub behaviour: Arc<FakeBehaviour>,
    /// Every input that it was given.
    pub inputs: Arc<Mutex<Vec<String>>>,
    pub is_cold: Arc<AtomicBool>,
    /// The same program on a faster runtime.
    pub faster: Option<Box<Self>>,
}

impl Fake {
    pub fn new(behaviour: impl Fn(&str, Start) -> Run + Send + Sync + 'static) -> Self {
        Self {
            behaviour: Arc::new(behaviour),
            inputs: Arc::default(),
            is_cold: Arc::default(),
            faster: None,
        }
    }

    /// A program of the input's numbers.
    pub fn of(behaviour: impl Fn(&[i64]) -> Run + Send + Sync + 'static) -> Self {
        Self::new(move |input, _| behaviour(&numbers(input)))
    }

    /// Prints 1 where this holds, and else 0, as [`Self::right`] always does.
    pub fn wrong_when(is_wrong: impl Fn(&[i64]) -> bool + Send + Sync + 'static) -> Self {
        Self::of(move |numbers| prints(i64::from(is_wrong(numbers))))
    }

    pub fn right() -> Self {
        Self::wrong_when(|_| false)
    }
}

impl Execute for Fake {
    fn run(&self, input: &str, limits: Limits, start: Start) -> Result<Run, RunError> {
        self.inputs.lock().unwrap().push(input.to_owned());
        let start = if self.is_cold.load(Ordering::Relaxed) { Start::Fresh } else { start };
        let run = Run { is_warm: start == Start::Warm, ..(self.behaviour)(input, start) };
        if run.cpu > limits.cpu {
            return Ok(Run { ending: Ending::TimeLimit, cpu: limits.cpu, ..run });
        }
        Ok(run)
    }

    fn faster(&self) -> Faster {
        self.faster.clone().map_or(Faster::None, |faster| Faster::Ready(faster))
    }

    fn go_cold(&self) {
        self.is_cold.store(true, Ordering::Relaxed);
    }
}

pub fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

pub fn prints(answer: impl std::fmt::Display) -> Run {
    finished(format!("{answer}\n"))
}

pub fn crashes() -> Run {
    Run { ending: Ending::exit_status(1), ..prints("") }
}

/// Prints 0, and says that this took so long.
pub fn takes(seconds: f64) -> Run {
    Run { cpu: Duration::from_secs_f64(seconds.min(1e9)), ..prints(0) }
}

pub fn problem(description: &str) -> Problem {
    Problem::new("fake", Description::parse(description, 0, Notation::Words).unwrap())
}

pub fn with_example(problem: Problem, input: &str, output: &str) -> Problem {
    Problem {
        examples: vec![Example { input: input.into(), output: Some(output.into()) }],
        ..problem
    }
}

pub fn try_oracle(mut problem: Problem, references: &[&Fake]) -> Result<Oracle, CheckError> {
    let mut loaded = Vec::new();
    problem.references.clear();
    for (&fake, number) in references.iter().zip(1..) {
        let name = format!("blog{number}");
        problem.references.push(Reference::Program(name.clone().into()));
        loaded.push(LoadedReference { name, program: Box::new(fake.clone()) });
    }
    let oracle = Oracle::new(problem, loaded);
    oracle.learn_examples()?;
    Ok(oracle)
}

pub fn oracle(problem: Problem, references: &[&Fake]) -> Oracle {
    try_oracle(problem, references).unwrap()
}

pub fn plan(cases: usize) -> CheckPlan<'static> {
    CheckPlan {
        seed: 1,
        cases: Some(cases),
        given: Vec::new(),
        budget: Budget::USUAL,
        studies_faults: true,
        puts_off_sanitizer: false,
        effort: Effort::Full,
        jobs: 2,
        limits: Limits {
            cpu: Duration::from_secs(2),
            memory_bytes: 1 << 30,
            output_bytes: 1 << 20,
        },
        is_excused: &|_| false,
        is_cancelled: &|| false,
        progress: &|_, _, _| (),
        may_hang: &|_| (),
        presumes_hang: &|_| false,
    }
}

/// A check with no diagnosis.
pub fn conclude(
    solution: &dyn Execute,
    oracle: &Oracle,
    plan: &CheckPlan,
) -> Result<Findings, CheckError> {
    let judge = Judge::new(solution, oracle, plan);
    Inquiry::open(&judge, find_fault(&judge)?)?.close()
}

pub fn checked(problem: Problem, solution: &Fake, references: &[&Fake]) -> Findings {
    let (oracle, plan) = (oracle(problem, references), plan(1000));
    let mut findings = conclude(solution, &oracle, &plan).unwrap();
    advise_faster_runtime(&Judge::new(solution, &oracle, &plan), &mut findings).unwrap();
    findings
}
