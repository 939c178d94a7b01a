//! Judges one run against the right output.

use crate::runner::{Ending, Run};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    /// The right lines come whole and last, after others.
    ExtraOutput,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::ExtraOutput => "extra-output",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// Whether removing debug prints would not be enough.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Passed | Self::ExtraOutput)
    }

    /// Whether the run went on until it was stopped, which costs as much as a hundred others.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub fn of(run: &Run, expected: &str) -> Self {
        match run.ending {
            Ending::Finished => Self::of_output(&run.output, expected),
            Ending::Crashed(_) => Self::RuntimeError,
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
        }
    }

    fn of_output(actual: &str, expected: &str) -> Self {
        if actual.split_whitespace().eq(expected.split_whitespace()) {
            return Self::Passed;
        }
        let mut last_lines = actual.lines().rev().filter(|line| !line.trim().is_empty());
        let mut ends_with = |line: &str| {
            last_lines
                .next()
                .is_some_and(|last| last.split_whitespace().eq(line.split_whitespace()))
        };
        if expected.lines().rev().all(&mut ends_with) {
            Self::ExtraOutput
        } else {
            Self::WrongAnswer
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_is_compared_by_tokens() {
        for (actual, verdict) in [
            ("-1\n4\n", Verdict::Passed),
            ("-1 \r\n\r\n4", Verdict::Passed),
            ("-1 4", Verdict::Passed),
            ("[3, 4]\n-1\n4 \r\n\n", Verdict::ExtraOutput),
            ("sum -1\n4\n", Verdict::WrongAnswer),
            ("-1\n4\ndone\n", Verdict::WrongAnswer),
            ("-1\n4.0\n", Verdict::WrongAnswer),
            ("4\n", Verdict::WrongAnswer),
            ("", Verdict::WrongAnswer),
        ] {
            assert_eq!(Verdict::of_output(actual, "-1\n4\n"), verdict, "{actual:?}");
        }
    }
}
