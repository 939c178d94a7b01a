//! A whole description, and one input that fits it.

use std::sync::OnceLock;

use super::choices::Choices;
use super::syntax::{Expression, Field, Form, GrammarNode, Slot};
use super::value::Value;
use crate::problem::entry::Parameter;
use crate::problem::notation::Notation;

#[derive(Debug)]
pub struct Description {
    /// The text that its places refer to. It starts at byte `start`.
    pub source: String,
    pub(super) start: usize,
    pub notation: Notation,
    pub root: GrammarNode,
    /// For each slot: whether it sets a length.
    pub is_count: Vec<bool>,
    /// The conditions on `answer`.
    pub(super) guarantees: Vec<Expression>,
    /// The search, the diagnosis and each fix all ask for them.
    pub(in crate::problem) listed: OnceLock<Tiny>,
}

/// The smallest inputs.
#[derive(Debug, Clone, Default)]
pub struct Tiny {
    pub inputs: Vec<String>,
    /// Whether there are no others.
    pub is_everything: bool,
}

/// A value, and the choices that give it.
#[derive(Debug, Clone)]
pub struct Made {
    pub value: Value,
    pub choices: Choices,
}

impl Made {
    pub fn new(value: Value, choices: Choices) -> Self {
        Self { value, choices }
    }
}

impl Description {
    /// As it was written.
    pub fn text(&self) -> &str {
        self.source[self.start..].trim_matches('\n')
    }

    /// Whether only the right answer can tell if an input is legal.
    pub fn has_guarantees(&self) -> bool {
        !self.guarantees.is_empty()
    }

    /// The outermost fields, hidden ones too.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let root = if let Form::Sequence(root) = &self.root.form { Some(root) } else { None };
        root.into_iter().flat_map(|root| root.fields())
    }

    pub fn parameters(&self) -> Vec<Parameter> {
        let printed = self.fields().filter(|field| !field.is_hidden).enumerate();
        let parameter = |(index, field): (usize, &Field)| Parameter {
            name: field.name.clone().unwrap_or_else(|| format!("arg{}", index + 1)),
            depth: field.node.kind.depth(),
        };
        printed.map(parameter).collect()
    }

    /// An input as a program gets it, and as it is shown.
    pub fn write(&self, input: &Value) -> String {
        self.notation.write(input)
    }

    /// An integer field's choice, marked as a count if it is one.
    pub fn marked(&self, slot: Slot, choices: Choices) -> Choices {
        match choices {
            Choices::Number(number) if self.is_count[slot] => Choices::Count(number),
            other => other,
        }
    }
}
