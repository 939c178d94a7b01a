//! The [`Problem`] that a listing becomes when it is asked for.

use std::sync::Arc;

use super::batch;
use super::listing::{EntryKind, LESSONS, Listing, OwnShape, Promise};
use super::size::Size;
use super::typed::{written, written_as_lines};
use crate::messages::Lang;
use crate::problem::{
    Description, Entry, Example, MistakenGames, Native, Notation, Problem, Reference,
};
use crate::problem::{Shape, Signature, Simulation, Tiny, Validator};

impl Listing {
    /// The names of its function's parameters, unless a program may solve it as well.
    pub fn parameters(&self) -> Option<&Vec<String>> {
        if !self.needs_function() {
            return None;
        }
        let names = || self.parsed(self.input).parameters().into_iter().map(|it| it.name).collect();
        Some(self.parameter_names.get_or_init(names))
    }

    /// The narrower description that inputs are made from, if it has one.
    pub fn generated_description(&self) -> Option<Description> {
        Some(self.parsed(self.generated?))
    }

    pub fn problem(&self) -> Problem {
        let single = self.problem_of_one_game();
        if self.is_batch { batch::of(single) } else { single }
    }

    pub(super) fn problem_of_one_game(&self) -> Problem {
        let mut problem = Problem::new(&self.id, self.parsed(self.input));
        let description = problem.description.clone();
        for (input, output) in &self.examples {
            let input = description.canonical(input).expect("it is tested");
            let mut output = output.to_string();
            if self.needs_function() {
                // A long result is wrapped in the listing's source.
                output = output.lines().map(str::trim).collect();
            }
            problem.examples.push(Example { input, output: Some(output + "\n") });
        }
        if self.entry != EntryKind::Stdin {
            let parameters = description.parameters();
            problem.entry = Entry::Function(Signature { name: "solution".into(), parameters });
        }

        problem.references = vec![Reference::Native(self.reference.clone())];
        if let Some((is_legal, Promise { ko, en })) = self.validator.clone() {
            let promise = if Lang::current() == Lang::Korean { ko } else { en };
            problem.validator = Some(Validator::Native { is_legal, promise });
        }
        problem.is_also_right = self.checker.clone();
        problem.compare.tolerance = self.tolerance;
        problem.passes_doubles = self.needs_function();
        problem.time_limits = self.time_limits;
        problem.leniency = self.leniency;
        problem.growth_test = self.growth_test.clone();
        self.choose_inputs(&mut problem);
        problem.extras.simulation = self.simulation(&problem);
        (self.refine)(problem)
    }

    fn simulation(&self, problem: &Problem) -> Option<Simulation> {
        let journal = self.journal.clone()?;
        let lessons = problem.extras.shapes.iter().find(|shape| shape.name == LESSONS)?;
        let all = self.mistaken_games.clone();
        let mistaken: MistakenGames = Arc::new(move |mistake, _| {
            all.iter().filter(|(id, _)| *id == mistake).map(|(_, game)| game.clone()).collect()
        });
        Some(Simulation { journal, lessons: lessons.clone(), mistaken })
    }

    fn parsed(&self, description: &str) -> Description {
        // Lines can be turned into arguments, so they serve wherever a program may solve it.
        let notation = if self.needs_function() { Notation::Json } else { Notation::Words };
        Description::parse(&textwrap::dedent(description), 0, notation).expect("it is tested")
    }

    /// Settles which of the legal inputs banrye makes.
    fn choose_inputs(&self, problem: &mut Problem) {
        if self.generated.is_some() || self.is_avoided.is_some() {
            let narrow = self.generated_description().map(Arc::new);
            let source = narrow.clone().unwrap_or_else(|| problem.description.clone());
            problem.is_avoided = Some(self.avoidance(narrow));
            problem.extras.shapes = source.shapes();
            problem.extras.tiny = Box::new(move |_| Tiny { is_everything: false, ..source.tiny() });
        }
        if self.has_generator {
            problem.extras.shapes.clear();
        }
        for own in &self.own_shapes {
            problem.extras.shapes.push(own.shape(problem.description.clone()));
        }
    }

    fn avoidance(&self, narrow: Option<Arc<Description>>) -> Native<bool> {
        let (is_avoided, reference) = (self.is_avoided.clone(), self.reference.clone());
        Arc::new(move |input| {
            narrow.as_ref().is_some_and(|narrow| !is_within(narrow, input, &reference))
                || is_avoided.as_ref().is_some_and(|is_avoided| is_avoided(input))
        })
    }
}

fn is_within(description: &Description, input: &str, reference: &Native<String>) -> bool {
    if description.read(input).is_err() {
        return false;
    }
    !description.has_guarantees()
        || description.broken_guarantee(input, &reference(input)).is_none()
}

impl OwnShape {
    fn shape(self, description: Arc<Description>) -> Shape {
        let Self { name, scope, generate } = self;
        Shape::new(name, scope, move |rng, scale| {
            let made = generate(rng, Size { scope, scale });
            let text = match description.notation {
                Notation::Json => written(&made),
                Notation::Words => written_as_lines(&made),
            };
            description.canonical(&text).ok()
        })
    }
}
