//! The sentences that follow the failures, or a pass.

use super::statement;
use super::units::{measured_megabytes, measured_seconds};
use crate::check::{Cause, Findings, Verdict};
use crate::draw::quote::seconds;
use crate::engine::Report;
use crate::messages::Message;

pub fn sentences(report: &Report) -> Vec<Message> {
    let findings = &report.findings;
    let mut sentences = Vec::new();
    if matches!(findings.verdict(), Verdict::Passed | Verdict::NotSubmittable) {
        sentences.push(slowest_run(findings));
        sentences.extend(memory_used(findings));
        if !findings.is_exhaustive {
            sentences.push(t!("check-no-proof", seed = findings.seed.wrapping_add(1)));
        }
    }
    sentences.extend(other_mistakes(report));
    sentences.extend(other_suspects(report));
    sentences
}

/// Those of them that call for something to be done.
pub fn warnings(report: &Report) -> Vec<Message> {
    let mut sentences = other_mistakes(report);
    if report.findings.verdict() == Verdict::Passed && is_near_limit(&report.findings) {
        sentences.push(slowest_run(&report.findings));
    }
    sentences
}

fn is_near_limit(findings: &Findings) -> bool {
    findings.heaviest.cpu * 2 > findings.limits.cpu
}

fn slowest_run(findings: &Findings) -> Message {
    let slowest = measured_seconds(findings.heaviest.cpu);
    let limit = seconds(findings.limits.cpu);
    if is_near_limit(findings) {
        return t!("check-near-limit", seconds = slowest, limit = limit);
    }
    t!("check-slowest", seconds = slowest, limit = limit)
}

fn memory_used(findings: &Findings) -> Option<Message> {
    let used = measured_megabytes(findings.heaviest.peak_memory?);
    Some(t!("check-memory", used = used, limit = findings.limits.memory_bytes >> 20))
}

/// The mistakes that were found, but that no failure is an example of.
fn other_mistakes(report: &Report) -> Vec<Message> {
    let mut sentences = Vec::new();
    let Some(listing) = report.ready.listing else { return sentences };
    for mistake in &report.findings.mistakes {
        let has_example = causes(&report.findings)
            .any(|cause| matches!(cause, Cause::Mistake { id, .. } if id == mistake));
        if !has_example {
            let doing = statement::mistake(listing, mistake);
            sentences.push(t!("check-other-mistake", doing = doing, id = mistake));
        }
    }
    sentences
}

/// Where a failure's rule is only a guess, the suspected rules that no failure names.
fn other_suspects(report: &Report) -> Option<Message> {
    let findings = &report.findings;
    let problem = &report.problem().id;
    if !causes(findings).any(|cause| matches!(cause, Cause::Suspect { is_firm: false, .. })) {
        return None;
    }
    let mut others = Vec::new();
    for rule in &findings.suspects {
        if !causes(findings).any(|cause| names_rule(cause, rule)) {
            others.push(format!("{} ({rule})", statement::rule_name(problem, rule)));
        }
    }
    if others.is_empty() {
        return None;
    }
    Some(t!("check-other-suspects", rules = others.join(", "), problem = problem))
}

fn causes(findings: &Findings) -> impl Iterator<Item = &Cause> {
    findings.failures.iter().filter_map(|failure| failure.cause.as_ref())
}

fn names_rule(cause: &Cause, id: &str) -> bool {
    match cause {
        Cause::Mistake { rules, .. } => rules.contains(&id),
        Cause::Suspect { rule, .. } => *rule == id,
    }
}
