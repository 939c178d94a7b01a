//! A listing's mistakes, as the diagnosis takes them.

use std::sync::Arc;

use serde_json::Value as Json;

use super::listing::Listing;
use super::mistake::{Mistake, OVERFLOW};
use crate::diagnose::rules::{Imitation, Rulebook};
use crate::languages::Integers;
use crate::problem::notation::largest_integer;
use crate::problem::{Native, Problem};

impl Listing {
    /// Its own mistakes, each once.
    pub fn named_mistakes(&self) -> Vec<Mistake> {
        let mut named: Vec<Mistake> = Vec::new();
        for (mistake, _) in &self.imitations {
            if named.iter().all(|earlier| earlier.id != mistake.id) {
                named.push(*mistake);
            }
        }
        named
    }

    /// `None` for a built-in problem's, which has its words among the messages.
    pub fn mistake_named(&self, id: &str) -> Option<Mistake> {
        if self.rulebook.is_some() {
            return None;
        }
        self.named_mistakes().into_iter().chain([OVERFLOW]).find(|mistake| mistake.id == id)
    }

    /// For a program with such `integers`, that has failed to give the `expected` answer.
    /// `None` if no mistake is known that it could have made.
    pub fn rulebook_for(
        &self,
        problem: &Problem,
        integers: Option<Integers>,
        expected: &str,
    ) -> Option<Rulebook> {
        if let Some(rulebook) = self.rulebook {
            return Some(rulebook());
        }
        let mut imitations = self.imitations.clone();
        if self.needs_function() && passes_32_bits(expected) {
            imitations.extend(answer_overflows(&self.reference).map(|form| (OVERFLOW, form)));
        }
        // Failing where values are large proves no overflow in a language that has none.
        if integers != Some(Integers::FixedWidth) {
            imitations.retain(|(mistake, form)| {
                !mistake.is_overflow() || matches!(form, Imitation::Solution(_))
            });
        }
        if imitations.is_empty() {
            return None;
        }
        let by_id = imitations.into_iter().map(|(mistake, form)| (mistake.id, form)).collect();
        Some(Rulebook::of_solutions(problem.description.clone(), self.reference.clone(), by_id))
    }

    /// Whether one of these mistakes bears on a legal input.
    pub fn is_touched_by(&self, ids: &[&str], input: &str) -> bool {
        let mut named = self.imitations.iter().filter(|(mistake, _)| ids.contains(&mistake.id));
        named.any(|(_, form)| form.acts_on(input, &self.reference))
    }
}

fn passes_32_bits(answer: &str) -> bool {
    largest_integer(answer) > i32::MAX as u64
}

/// The answer wraps around, or else is wrong in some way wherever it would have to.
fn answer_overflows(reference: &Native<String>) -> [Imitation; 2] {
    let (for_solution, for_case) = (reference.clone(), reference.clone());
    let wraps = move |input: &str| {
        let answer = serde_json::from_str(&for_solution(input)).unwrap_or_default();
        format!("{}\n", wrapped(answer))
    };
    [
        Imitation::Solution(Arc::new(wraps)),
        Imitation::Case(Arc::new(move |input| passes_32_bits(&for_case(input)))),
    ]
}

fn wrapped(value: Json) -> Json {
    if let Json::Array(items) = value {
        return items.into_iter().map(wrapped).collect();
    }
    match value.as_i64() {
        Some(number) => Json::from(number as i32),
        None => value,
    }
}
