//! A check's report as one JSON object.

use serde_json::{Value, json};

use super::{FollowUp, Report};
use crate::check::{Cause, Failure};
use crate::problem::Checkable;

pub fn draw<P: Checkable>(report: &Report<P>) -> String {
    let findings = &report.findings;
    let failures: Vec<Value> =
        findings.failures.iter().zip(&report.follow_ups).map(failure).collect();
    let stages: serde_json::Map<_, _> =
        findings.tried.iter().map(|(stage, count)| (stage.id().to_owned(), json!(count))).collect();
    let object = json!({
        "verdict": findings.verdict().id(),
        "seed": findings.seed,
        "cases": findings.cases(),
        "stages": stages,
        "failures": failures,
        "suspects": findings.suspects,
        "mistakes": findings.mistakes,
    });
    format!("{object}\n")
}

fn failure<P: Checkable>((failure, follow_up): (&Failure<P>, &FollowUp)) -> Value {
    let (mistake, rules) = match &failure.cause {
        Some(Cause::Mistake { id, rules, .. }) => (Some(id), rules.to_vec()),
        Some(Cause::Suspect { rule, .. }) => (None, vec![*rule]),
        None => (None, Vec::new()),
    };
    json!({
        "verdict": failure.verdict.id(),
        "input": failure.input,
        "expected": failure.expected,
        "actual": failure.actual,
        "stderr": ([&failure.stderr].into_iter().chain(&failure.crash_site).cloned().collect::<String>()),
        "input_file": follow_up.file.as_ref().map(|file| file.to_string_lossy()),
        "mistake": mistake,
        "rules": rules,
        "firm": matches!(failure.cause, Some(Cause::Mistake { .. } | Cause::Suspect { is_firm: true, .. })),
        "turn": failure.turn.map(|turn| turn.departs),
    })
}
