//! Shortens a counterexample's answer, which a small input can make thousands of numbers long.

use crate::check::error::CheckError;
use crate::check::judge::{Judge, Trial};
use crate::problem::description::choices::Choices;

/// In bytes. A shorter answer is read with ease.
const LONG_ANSWER: usize = 400;

/// Such an answer mostly spans from one integer to another, so it tries them equal. That may raise
/// a value, which no pass would do.
pub fn shortened(
    judge: &Judge,
    mut best: Trial,
    is_wanted: impl Fn(&str) -> bool,
    is_alike: impl Fn(&Trial) -> bool,
) -> Result<Trial, CheckError> {
    if answer_length(&best) <= LONG_ANSWER || best.verdict.is_runaway() {
        return Ok(best);
    }
    let description = &judge.problem().description;
    let Ok(made) = description.read(&best.input) else { return Ok(best) };
    for edited in with_two_equal(&made.choices) {
        let Some((input, _)) = description.rebuild(&edited) else { continue };
        if is_wanted(&input)
            && let Some(trial) = judge.warm(&input, judge.short_terms())?
            && trial.verdict == best.verdict
            && answer_length(&trial) * 2 < answer_length(&best)
            && is_alike(&trial)
        {
            best = trial;
        }
    }
    Ok(best)
}

fn answer_length(trial: &Trial) -> usize {
    trial.expected.as_deref().map_or(0, str::len)
}

/// Each of the outermost integers with the value of each other one.
fn with_two_equal(root: &Choices) -> Vec<Choices> {
    let fields = root.children();
    let mut edits = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        for other in fields {
            if matches!((field, other), (Choices::Number(_), Choices::Number(_))) && field != other
            {
                edits.push(root.changed_at(&[index], &|_| other.clone()));
            }
        }
    }
    edits
}
