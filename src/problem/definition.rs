//! A problem, as a value. A built-in one and one from a user's file differ only in their fields.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::description::choices::Choices;
use super::description::{Description, Made, Tiny};
use super::entry::{Entry, Signature};
use super::generate::{Scope, Series, Shape};
use super::journal::Journal;
use super::notation::{Compare, Notation};
use crate::files::is_same_file;
use crate::messages::Message;

/// An input is passed around as its text, in the form that its description writes.
pub struct Problem {
    /// Safe in a file's name.
    pub id: String,
    pub description: Arc<Description>,
    pub entry: Entry,
    pub examples: Vec<Example>,
    pub references: Vec<Reference>,
    pub compare: Compare,
    pub validator: Option<Validator>,
    /// Legal inputs that are tried only if a user gives them, as where the page is unclear.
    pub is_avoided: Option<Native<bool>>,
    /// For several right answers: given an input and an output, whether that is one of them.
    pub is_also_right: Option<NativeChecker>,
    /// Whether the judge hands over integers as doubles, to a language that has only those.
    pub passes_doubles: bool,
    pub generator: Option<PathBuf>,
    /// Nobody has confirmed the description, so no failure on a generated input is certain.
    pub is_draft: bool,
    /// The page's promises that the description does not keep, so that an input may break them.
    pub open_promises: Vec<String>,
    pub time_limits: TimeLimits,
    /// If the judge is known to accept solutions that are too slow for the stated limits.
    pub leniency: Option<Leniency>,
    pub growth_test: Option<GrowthTest>,
    pub memory_megabytes: ByLanguage<u64>,
    pub extras: Extras,
}

pub struct Example {
    pub input: String,
    pub output: Option<String>,
}

/// A function of an input that is part of banrye.
pub type Native<T> = Arc<dyn Fn(&str) -> T + Send + Sync>;

pub type NativeChecker = Arc<dyn Fn(&str, &str) -> bool + Send + Sync>;

#[derive(Clone)]
pub enum Reference {
    Native(Native<String>),
    Program(PathBuf),
}

impl Reference {
    pub fn path(&self) -> Option<&PathBuf> {
        if let Self::Program(path) = self { Some(path) } else { None }
    }
}

/// Keeps a guarantee that the description cannot state.
pub enum Validator {
    Native { is_legal: Native<bool>, promise: &'static str },
    Program(PathBuf),
}

impl Validator {
    pub fn path(&self) -> Option<&PathBuf> {
        if let Self::Program(path) = self { Some(path) } else { None }
    }
}

/// A limit for each kind of language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ByLanguage<T> {
    /// C, C++ and Rust.
    pub native: T,
    /// Java and Kotlin.
    pub jvm: T,
    /// Python, JavaScript, and a command.
    pub script: T,
}

impl<T: Copy> ByLanguage<T> {
    pub const fn all(limit: T) -> Self {
        Self { native: limit, jvm: limit, script: limit }
    }

    pub fn map<U>(self, change: impl Fn(T) -> U) -> ByLanguage<U> {
        let Self { native, jvm, script } = self;
        ByLanguage { native: change(native), jvm: change(jvm), script: change(script) }
    }
}

impl ByLanguage<u64> {
    pub const USUAL_MEGABYTES: Self = Self::all(1024);
}

/// CPU time.
pub type TimeLimits = ByLanguage<Duration>;

impl TimeLimits {
    /// What Programmers allows a function.
    pub const FUNCTION: Self = Self::seconds(10, 10, 10);
    /// Baekjoon's commonest limit, with the extra time that it gives to slower languages.
    pub const PROGRAM: Self = Self::seconds(2, 5, 8);

    pub const fn seconds(native: u64, jvm: u64, script: u64) -> Self {
        let seconds = Duration::from_secs;
        Self { native: seconds(native), jvm: seconds(jvm), script: seconds(script) }
    }
}

/// Which of the legal inputs a judge's tests leave out.
#[derive(Clone, Copy)]
pub enum Leniency {
    LargestInputs,
    /// It has an efficiency test, on inputs that are large but ordinary.
    WorstCases,
}

/// For a judge that refuses quadratic solutions which no time limit here could tell from others.
#[derive(Clone)]
pub struct GrowthTest {
    /// The largest legal size.
    pub largest: usize,
    /// The worst input of a size, which may be past the largest.
    pub worst_case: Arc<dyn Fn(usize) -> String + Send + Sync>,
}

pub type OfInput<T> = Box<dyn Fn(&str) -> T + Send + Sync>;

/// Where inputs come from. The description gives all of it; a built-in problem may know better.
pub struct Extras {
    /// Takes the seed.
    pub tiny: Box<dyn Fn(u64) -> Tiny + Send + Sync>,
    pub shapes: Vec<Shape>,
    pub ladder: Box<dyn Fn() -> Ladder + Send + Sync>,
    /// Inputs that may be smaller, in ways that the general passes cannot see.
    pub edits: OfInput<Vec<String>>,
    pub timing_series: OfInput<Series>,
    pub other_form: Option<OtherForm>,
    pub simulation: Option<Simulation>,
}

/// A game in turns, whose reference says what it does.
#[derive(Clone)]
pub struct Simulation {
    /// Of a legal input with one game.
    pub journal: Native<Journal>,
    /// Games of a few busy turns, from which to learn what a program's variables stand for.
    pub lessons: Shape,
    pub mistaken: MistakenGames,
}

/// Of a mistake's id, and the problem's own type of rules with that mistake where the diagnosis has
/// them: the forms that a program which makes it may play.
pub type MistakenGames =
    Arc<dyn Fn(&str, Option<&(dyn Any + Send + Sync)>) -> Vec<MistakenGame> + Send + Sync>;

/// The game as a program plays it that makes one form of a known mistake.
#[derive(Clone)]
pub struct MistakenGame {
    pub answer: Native<String>,
    pub journal: Native<Journal>,
}

/// Small inputs chosen ahead of time for what they tell about a program.
#[derive(Default)]
pub struct Ladder {
    /// Together they tell every known mistake from the right rules, so they always run.
    pub witnesses: Vec<String>,
    /// Each exercises few rules. Any beginning of the list covers the rules evenly.
    pub probes: Vec<String>,
}

/// Another way in which a judge gives the same problem, for which a program may be written.
pub struct OtherForm {
    pub input: fn(&str) -> String,
    /// Given an input in that form and a program's output: whether it was written for it.
    pub is_answered: NativeChecker,
    pub advice: Message,
}

impl Problem {
    /// One that reads standard input, and has no example and no reference yet.
    pub fn new(id: &str, description: Description) -> Self {
        let description = Arc::new(description);
        let (listed, timed) = (description.clone(), description.clone());
        Self {
            id: id.to_owned(),
            entry: Entry::Stdin,
            examples: Vec::new(),
            references: Vec::new(),
            compare: Compare::default(),
            validator: None,
            is_avoided: None,
            is_also_right: None,
            passes_doubles: false,
            generator: None,
            is_draft: false,
            open_promises: Vec::new(),
            time_limits: TimeLimits::PROGRAM,
            leniency: None,
            growth_test: None,
            memory_megabytes: ByLanguage::USUAL_MEGABYTES,
            extras: Extras {
                tiny: Box::new(move |_| listed.tiny()),
                shapes: description.shapes(),
                ladder: Box::new(Ladder::default),
                edits: Box::new(|_| Vec::new()),
                timing_series: Box::new(move |input| timed.clone().timing_series(input)),
                other_form: None,
                simulation: None,
            },
            description,
        }
    }

    pub fn shapes(&self, scope: Scope) -> impl Iterator<Item = &Shape> + Clone {
        self.extras.shapes.iter().filter(move |shape| shape.scope == scope)
    }

    /// The aimed shapes in turn, without end.
    pub fn aimed(&self, seed: u64) -> impl Iterator<Item = Option<String>> + Send {
        let shapes = self.shapes(Scope::Aimed);
        let count = shapes.clone().count() as u64;
        shapes.cycle().zip(0..).map(move |(shape, turn)| shape.input(seed, turn / count, 100))
    }

    /// The stored witnesses, and one of each aimed shape for mistakes whose witness is long.
    pub fn ladder(&self) -> Ladder {
        let mut ladder = (self.extras.ladder)();
        ladder.witnesses.extend(self.aimed(0).take(self.shapes(Scope::Aimed).count()).flatten());
        ladder
    }

    /// Every source file that checking it runs.
    pub fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        let references = self.references.iter().filter_map(Reference::path);
        let validator = self.validator.as_ref().and_then(Validator::path);
        references.chain(&self.compare.checker).chain(validator).chain(&self.generator)
    }

    /// Whether this file is one of its references, by whatever path.
    pub fn has_reference(&self, file: &Path) -> bool {
        self.references.iter().filter_map(Reference::path).any(|path| is_same_file(path, file))
    }

    pub fn notation(&self) -> Notation {
        self.description.notation
    }

    /// The function, unless a program that reads standard input may solve the problem as well.
    pub fn required_function(&self) -> Option<&Signature> {
        match self.notation() {
            Notation::Json => self.entry.signature(),
            Notation::Words => None,
        }
    }

    /// The tolerance that its examples call for.
    pub fn implied_tolerance(&self) -> Option<f64> {
        let mut outputs = self.examples.iter().filter_map(|example| example.output.as_deref());
        outputs.find_map(|output| self.notation().implied_tolerance(output))
    }

    pub fn is_example(&self, input: &str) -> bool {
        self.examples.iter().any(|example| example.input == input)
    }

    /// Whether the inputs that the description allows can be trusted to be legal. With a generator
    /// and no validator, the problem has a guarantee that only the generator keeps.
    pub fn allows_own_inputs(&self) -> bool {
        self.generator.is_none() || self.validator.is_some()
    }

    /// Each test case of an input as an input of its own; none unless it has several.
    pub fn separate_cases(&self, input: &str) -> Vec<String> {
        let Some(index) = self.description.fields().position(|field| field.node.is_repeat()) else {
            return Vec::new();
        };
        let Ok(Made { choices, .. }) = self.description.read(input) else { return Vec::new() };
        let alone = |case: &Choices| {
            let edited = choices.changed_at(&[index], &|_| Choices::List([case.clone()].into()));
            let (input, rebuilt) = self.description.rebuild(&edited)?;
            (rebuilt.children()[index].children().len() == 1).then_some(input)
        };
        let cases = choices.children()[index].children();
        if cases.len() < 2 {
            return Vec::new();
        }
        cases.iter().map(alone).collect::<Option<_>>().unwrap_or_default()
    }
}
