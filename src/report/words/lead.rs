//! The sentence that a failure's report opens with, and the details of its cause.

use super::{failure, pass, statement};
use crate::catalogue::Listing;
use crate::check::{Cause, Evidence, Failure, Verdict};
use crate::engine::Report;
use crate::languages::Language;
use crate::messages::Message;

pub struct Lead {
    pub sentence: Message,
    /// Empty unless a cause is named.
    pub details: Vec<CauseDetail>,
}

pub struct CauseDetail {
    pub label: Message,
    pub text: String,
}

pub fn lead(report: &Report, failure: &Failure) -> Lead {
    match (&failure.cause, report.ready.listing) {
        (Some(cause), Some(listing)) if !failure.is_uncertain => {
            with_cause(report, listing, cause, failure.judge_accepts)
        }
        _ => Lead { sentence: without_cause(report, failure), details: Vec::new() },
    }
}

/// How the run ended, where neither the lead nor a wrong output tells it.
pub fn untold_outcome(report: &Report, failure: &Failure) -> Option<Message> {
    let is_told_by_lead = failure.cause.is_none() && !failure.is_uncertain;
    if is_told_by_lead || failure.trial.verdict.is_about_output() {
        return None;
    }
    Some(failure::outcome(report, failure))
}

fn without_cause(report: &Report, failure: &Failure) -> Message {
    if failure.is_uncertain && report.problem().is_draft {
        return t!("check-differs-draft");
    }
    if failure.is_uncertain {
        return t!("check-differs");
    }
    if failure::has_no_entry(failure) {
        return t!("check-no-entry");
    }
    match failure.trial.verdict {
        Verdict::WrongAnswer if !report.findings.has_tried_rules => t!("check-wrong-answer"),
        Verdict::NotSubmittable => t!("check-logic-passes", passed = pass::sentence(report)),
        _ => failure::outcome(report, failure),
    }
}

fn with_cause(report: &Report, listing: &Listing, cause: &Cause, judge_accepts: bool) -> Lead {
    let problem = &report.problem().id;
    match cause {
        Cause::Mistake { id, form, rules, evidence, followed } => {
            let mut details = Vec::new();
            for rule in *rules {
                details.push(rule_detail(problem, rule));
            }
            if listing.statement.is_some() {
                details.push(where_to_look(report, id));
            }
            if followed.is_some() {
                details.push(evidence_detail(exact_evidence(evidence)));
            } else {
                details.push(evidence_detail(trigger_evidence(evidence)));
            }
            let doing = statement::mistake_in_form(listing, id, form);
            let key = if judge_accepts { "check-lead-accepted" } else { "check-lead-mistake" };
            Lead { sentence: t!(key, doing = doing, id = id), details }
        }
        Cause::Suspect { rule, event, evidence, is_firm } => {
            let name = statement::rule_name(problem, rule);
            let stated = rule_detail(problem, rule);
            let look = where_to_look(report, &format!("rule-{rule}"));
            let evidence = evidence_detail(event_evidence(evidence, event));
            if *is_firm {
                let sentence = t!("check-lead-suspect", name = name, rule = rule, event = event);
                return Lead { sentence, details: vec![stated, look, evidence] };
            }
            // The rule is only a guess, so the evidence comes first.
            let sentence = t!("check-lead-hint", name = name, rule = rule, event = event);
            Lead { sentence, details: vec![evidence, stated, look] }
        }
    }
}

fn rule_detail(problem: &str, id: &str) -> CauseDetail {
    let text = format!("[{id}] {}", statement::rule(problem, id));
    CauseDetail { label: t!("check-label-rule"), text }
}

/// `topic` is a mistake's id, or `rule-` and a rule's. The advice may depend on the language.
fn where_to_look(report: &Report, topic: &str) -> CauseDetail {
    let extension = report.language.map_or("any", Language::extension);
    let advice = t!(format!("look-{}-{topic}", report.problem().id), language = extension);
    CauseDetail { label: t!("check-label-look"), text: advice.to_string() }
}

fn evidence_detail(evidence: Message) -> CauseDetail {
    CauseDetail { label: t!("check-label-evidence"), text: evidence.to_string() }
}

/// For a mistake whose model gives the program's very output.
fn exact_evidence(evidence: &Evidence) -> Message {
    if evidence.wrong_with == evidence.with {
        return t!("check-evidence-exact", count = evidence.wrong_with);
    }
    t!("check-evidence-mostly-exact", with = evidence.with, count = evidence.wrong_with)
}

/// For a mistake that is known only by the inputs that set it off.
fn trigger_evidence(evidence: &Evidence) -> Message {
    t!("check-evidence-trigger", with = evidence.with, wrong = evidence.wrong_with)
}

/// For a suspected rule: how the program did on inputs with the event, and on the others.
fn event_evidence(evidence: &Evidence, event: &Message) -> Message {
    let Evidence { with, wrong_with, without, wrong_without } = *evidence;
    let first = t!("check-evidence-event", with = with, wrong = wrong_with, event = event);
    let others = if without == 0 {
        String::new()
    } else if wrong_without == 0 {
        t!("check-evidence-all-others", without = without).to_string()
    } else {
        let right = without - wrong_without;
        t!("check-evidence-some-others", without = without, right = right).to_string()
    };
    t!("check-evidence-both", first = first, others = others)
}
