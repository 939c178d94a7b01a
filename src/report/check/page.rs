//! A check's report as a self-contained page.

use askama::Template;

use super::difference::{self, Difference};
use super::{Report, Reportable, deciding_step, is_showable, words};
use crate::check::{Cause, Failure, Verdict};
use crate::messages::Message;
use crate::report::html::{Figure, render};
use crate::report::rules::title;
use crate::runner::Limits;

#[derive(Template)]
#[template(path = "check.html")]
struct Page<'a> {
    title: Message,
    name: Option<&'a str>,
    verdict: Message,
    cases: usize,
    hints: &'a [Message],
    tried: Vec<(String, String)>,
    failures: Vec<Shown<'a>>,
    closing: Vec<Message>,
}

struct Shown<'a> {
    verdict: Message,
    lead: words::Lead,
    /// `None` when it is too long for a page; empty for a compile error.
    input: Option<&'a str>,
    arguments: Option<String>,
    difference: Option<Difference>,
    happened: Vec<Message>,
    quotations: Vec<(Message, String)>,
    timings: Vec<(String, String)>,
    figure: Option<Figure>,
}

pub fn draw<P: Reportable>(report: &Report<P>) -> String {
    let findings = &report.findings;
    render(&Page {
        title: title::<P>(),
        name: report.name.as_deref(),
        verdict: words::verdict(findings.verdict()),
        cases: findings.cases(),
        hints: &findings.hints,
        tried: words::tried(findings),
        failures: findings.failures.iter().map(|failure| shown(failure, findings.limits)).collect(),
        closing: words::closing(findings),
    })
}

fn shown<P: Reportable>(failure: &Failure<P>, limits: Limits) -> Shown<'_> {
    let has_output = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::ExtraOutput);
    let input = Some(failure.input.as_str()).filter(|input| is_showable(input));
    let followed = failure.cause.as_ref().and_then(Cause::rules_followed);
    let happened = [
        failure.ending.clone(),
        failure.growth.as_ref().and_then(words::growth),
        words::departure(failure),
    ];
    Shown {
        verdict: words::verdict(failure.verdict),
        lead: words::lead(failure, limits),
        input,
        arguments: input.filter(|input| !input.is_empty()).and_then(words::arguments::<P>),
        difference: has_output.then(|| difference::of(&failure.expected, &failure.actual)),
        happened: happened.into_iter().flatten().collect(),
        quotations: words::quotations(failure),
        timings: failure.growth.as_ref().map(words::timings::<P>).unwrap_or_default(),
        figure: deciding_step(failure).map(|(game, step)| {
            followed
                .and_then(|rules| P::side_by_side(game, rules))
                .unwrap_or_else(|| P::figure(game, step))
        }),
    }
}
