//! What is known of an input's right answer.

use std::sync::Arc;

use crate::input::Span;
use crate::process::Run;

#[derive(Debug, Clone)]
pub enum Answer {
    Known(Arc<str>),
    NoReference,
    /// A reference runs out of time, memory or stack.
    TooSlow,
    /// The validator refuses it, and said this; or the problem avoids it.
    Refused(Arc<str>),
    /// Its answer breaks the `where answer ...` at this place.
    BreaksGuarantee(Span),
    Doubtful(Arc<Doubt>),
}

impl Answer {
    pub fn known(&self) -> Option<&Arc<str>> {
        match self {
            Self::Known(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn is_illegal(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::BreaksGuarantee(_))
    }
}

/// A sign that an input is not legal after all, or that a reference is flawed.
#[derive(Debug)]
pub enum Doubt {
    Crashed {
        reference: String,
        run: Run,
    },
    /// Two references, each with its output.
    Disagree([(String, String); 2]),
}

/// How long to wait for a reference.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Short,
    Full,
}
