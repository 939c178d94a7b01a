//! How a problem's inputs and outputs are written. Whatever differs between a program's lines and
//! a function's values is asked of the [`Notation`].

mod compare;
mod json;
#[cfg(test)]
mod tests;
mod words;

pub use compare::{Compare, Likeness};
pub use json::{largest_integer, plain_spelling};
pub use words::{is_one_number, is_same_answer, judged_lines, prompt, same_layout};

use super::description::syntax::Joint;
use super::description::value::Value;

/// It is not the entry. A function's problem may be written in words, so that a program that reads
/// standard input can solve it too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Notation {
    /// Lines of words, as a program reads and prints them.
    #[default]
    Words,
    /// A function's arguments and its result.
    Json,
}

impl Notation {
    /// An input as a solution gets it, and as it is shown.
    pub fn write(self, input: &Value) -> String {
        match self {
            Self::Words => format!("{input}\n"),
            Self::Json => json::write_arguments(input.items()),
        }
    }

    /// How an input's outermost fields are joined.
    pub fn joint(self) -> Joint {
        match self {
            Self::Words => Joint::Lines,
            Self::Json => Joint::Arguments,
        }
    }

    /// What parts the elements of `lines`. In JSON that is a list like any other.
    pub fn line_separator(self) -> &'static str {
        match self {
            Self::Words => "\n",
            Self::Json => " ",
        }
    }

    /// Whether one input may hold several test cases.
    pub fn allows_repeat(self) -> bool {
        self == Self::Words
    }

    /// An output as the value that `where answer ...` speaks of.
    pub fn read_answer(self, output: &str) -> Option<Value> {
        match self {
            Self::Words => words::read_answer(output),
            Self::Json => json::read_answer(output),
        }
    }

    /// Whether an example may have this for its output.
    pub fn is_well_formed(self, output: &str) -> bool {
        match self {
            Self::Words => true,
            Self::Json => json::parse(output).is_some(),
        }
    }

    /// Whether a reference's output can be believed. A function that falls off its end, or gives
    /// NaN, has met an input that it was not made for.
    pub fn is_answer(self, output: &str) -> bool {
        match self {
            Self::Words => true,
            Self::Json => json::parse(output).is_some_and(|value| json::is_plain(&value)),
        }
    }

    /// The tolerance that an example's output calls for, where the problem states none.
    pub fn implied_tolerance(self, output: &str) -> Option<f64> {
        match self {
            // Where results are fractions, JavaScript still writes a whole one as an integer.
            Self::Json if json::has_fraction(output) => Some(compare::ROUNDING),
            Self::Json | Self::Words => None,
        }
    }

    pub fn compare(self, rules: &Compare, actual: &str, expected: &str) -> Likeness {
        match self {
            Self::Words => words::compare(rules, actual, expected),
            Self::Json => json::compare(rules, actual, expected),
        }
    }

    /// Whether an output is the expected one itself, so that no checker need be asked.
    pub fn is_identical(self, rules: &Compare, actual: &str, expected: &str) -> bool {
        if words::same_text(actual, expected) {
            return true;
        }
        match self {
            Self::Words => false,
            Self::Json => json::compare(rules, actual, expected) == Likeness::Same,
        }
    }
}
