//! A check's report for a terminal.

use super::{FollowUp, Report, Reportable, deciding_step, difference, words};
use crate::check::{Failure, Verdict};
use crate::messages::Message;
use crate::report::layout::{Align, Row, Table, labelled, pad_before, paragraph};
use crate::report::style::{BAD, FAINT, GOOD, NOTICE, STRONG, inert, paint};
use crate::runner::Limits;

pub fn draw<P: Reportable>(report: &Report<P>) -> String {
    let findings = &report.findings;
    let count = findings.failures.len();
    let mut parts: Vec<String> =
        findings.hints.iter().map(|hint| paragraph(paint(NOTICE, hint))).collect();
    if count == 0 {
        let tried: String = words::tried(findings)
            .iter()
            .map(|(count, stage)| format!("{}  {stage}\n", pad_before(count, 8)))
            .collect();
        parts.push(format!(
            "{}\n{}{tried}",
            title(Verdict::Passed),
            paragraph(t!("check-passed", count = findings.cases()))
        ));
    }
    for (index, (failure, follow_up)) in
        findings.failures.iter().zip(&report.follow_ups).enumerate()
    {
        let place = if count > 1 { format!("[{}/{count}] ", index + 1) } else { String::new() };
        parts.push(format!(
            "{place}{}\n{}",
            title(failure.verdict),
            lead(failure, findings.limits)
        ));
        parts.extend(counterexample(failure, follow_up, findings.limits));
    }
    let closing: String = words::closing(findings).iter().map(paragraph).collect();
    parts.extend((!closing.is_empty()).then_some(closing));
    if count > 0 {
        parts.push(command(t!("check-label-repeat"), &report.repeat));
    }
    parts.join("\n")
}

fn title(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Passed { GOOD } else { BAD };
    format!(
        "{} {}",
        paint(style, words::verdict(verdict)),
        paint(FAINT, format_args!("({})", verdict.id()))
    )
}

fn section(heading: Message, body: &str) -> String {
    format!("{}\n{}\n", paint(STRONG, heading), body.trim_end_matches('\n'))
}

fn command(heading: Message, line: &str) -> String {
    section(heading, &format!("  {}", inert(line)))
}

fn lead<P: Reportable>(failure: &Failure<P>, limits: Limits) -> String {
    let words::Lead { sentence, details } = words::lead(failure, limits);
    let details: Vec<_> =
        details.into_iter().map(|(label, text)| (paint(FAINT, label), text)).collect();
    paragraph(paint(STRONG, sentence)) + &labelled(&details)
}

fn counterexample<P: Reportable>(
    failure: &Failure<P>,
    follow_up: &FollowUp,
    limits: Limits,
) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(file) = &follow_up.file {
        let start: String = failure.input.chars().take(70).collect();
        let saved = t!("check-input-saved", bytes = failure.input.len());
        let body = format!("{start} …\n{saved}\n  {}", inert(&file.display().to_string()));
        parts.push(section(t!("check-label-input"), &body));
    } else if !failure.games.is_empty() {
        // Not indented, so that it can be copied as it is.
        parts.push(section(t!("check-label-input"), &failure.input));
        parts.extend(
            words::arguments::<P>(&failure.input)
                .map(|line| section(t!("check-label-arguments"), &line)),
        );
    }

    match failure.verdict {
        Verdict::CompileError => (),
        Verdict::WrongAnswer | Verdict::ExtraOutput => parts.push(outputs(failure)),
        _ => {
            let mut happened = failure
                .cause
                .as_ref()
                .map_or_else(String::new, |_| paragraph(words::outcome(failure, limits)));
            happened
                .extend(failure.ending.iter().map(|ending| paragraph(inert(&ending.to_string()))));
            if failure.expected.len() < 40 {
                happened += &paragraph(t!(
                    "check-expected-was",
                    answer = failure.expected.trim_end().replace('\n', " / ")
                ));
            }
            parts.extend((!happened.is_empty()).then_some(happened));
        }
    }
    parts.extend(
        words::quotations(failure).into_iter().map(|(heading, text)| section(heading, &text)),
    );
    if let Some(growth) = &failure.growth {
        let body = labelled(&words::timings::<P>(growth))
            + &words::growth(growth).map(paragraph).unwrap_or_default();
        parts.push(section(t!("check-label-timings"), &body));
    }
    if let Some((game, step)) = deciding_step(failure) {
        let departure = words::departure(failure).map(paragraph).unwrap_or_default();
        parts.push(section(t!("check-label-right-way"), &(departure + &P::draw_step(game, step))));
    }
    parts.extend(follow_up.explain.iter().map(|line| command(t!("check-label-explain"), line)));
    parts
}

fn outputs<P: Reportable>(failure: &Failure<P>) -> String {
    let difference = difference::of(&failure.expected, &failure.actual);
    let row = |line: difference::Line| {
        let marked =
            paint(BAD, format_args!("{}  <- {}", line.actual, t!("check-first-difference")));
        Row::Cells(vec![
            line.number.to_string(),
            line.expected,
            if line.is_first { marked } else { line.actual },
        ])
    };
    let mut rows: Vec<Row> = difference.rows.into_iter().map(row).collect();
    rows.extend(
        (difference.more > 0)
            .then(|| Row::Note(t!("check-more-lines", count = difference.more).to_string())),
    );
    let columns = [
        ("check-label-line", Align::Right),
        ("check-label-expected", Align::Left),
        ("check-label-actual", Align::Left),
    ];
    section(t!("check-label-output"), &Table(&columns).draw(&rows))
}
