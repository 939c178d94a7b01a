//! A problem's statement: its rules by id, its limits and its samples.

use std::ops::RangeInclusive;

use super::layout::{Align, Row, Table, display_width, hanging, labelled, pad, paragraph};
use super::style::{FAINT, NOTICE, STRONG, paint};
use crate::messages::Message;
use crate::problem::{Checkable, Model, Problem};

/// The problem's name on its judge.
pub fn title<P: Problem>() -> Message {
    t!(format!("title-{}", P::ID))
}

pub fn source<P: Problem>() -> Message {
    t!(format!("source-{}", P::ID))
}

/// One or two sentences that stand on their own.
pub fn rule<P: Problem>(id: &str) -> Message {
    t!(format!("rule-{}-{id}", P::ID))
}

/// Completes "This program seems to ...".
pub fn mistake<P: Problem>(id: &str, form: &str) -> Message {
    t!(format!("mistake-{}-{id}", P::ID), form = form)
}

/// A rule, and under it the known mistakes that break it.
fn rule_with_mistakes<P: Checkable>(id: &'static str, models: &[Model<P>]) -> String {
    let mut mistakes: Vec<&str> = Vec::new();
    for model in models.iter().filter(|model| model.rules.contains(&id)) {
        if !mistakes.contains(&model.mistake) {
            mistakes.push(model.mistake);
        }
    }
    let line = |id: &str| {
        format!("\n{}", t!("rules-mistake", id = paint(FAINT, id), doing = mistake::<P>(id, "any")))
    };
    rule::<P>(id).to_string() + &mistakes.into_iter().map(line).collect::<String>()
}

/// The problem's names and source.
pub fn heading<P: Problem>() -> String {
    let entries = [
        (paint(FAINT, t!("rules-source")), source::<P>().to_string()),
        (paint(FAINT, t!("rules-other-names")), P::OTHER_NAMES.join(", ")),
    ];
    format!("{}: {}\n{}", paint(NOTICE, P::ID), paint(STRONG, title::<P>()), labelled(&entries))
}

pub fn statement<P: Checkable>() -> String {
    let models = P::models();
    let section = |key, body: String| format!("\n{}\n{body}", paint(STRONG, t!(key)));
    let rules: Vec<_> =
        P::RULES.iter().map(|id| (paint(NOTICE, id), rule_with_mistakes(id, &models))).collect();
    let forms = ["input", "output"].map(|form| {
        (paint(FAINT, t!(format!("rules-{form}"))), t!(format!("{form}-of-{}", P::ID)).to_string())
    });
    let samples: Vec<String> = P::SAMPLES.iter().map(|input| sample::<P>(input)).collect();
    [
        heading::<P>(),
        section("rules-rules", labelled(&rules)),
        section("rules-forms", labelled(&forms)),
        section("rules-limits", limits::<P>()),
        section(
            "rules-shapes",
            hanging("  ", P::SHAPES.iter().map(|shape| shape.name).collect::<Vec<_>>().join(", ")),
        ),
        section("rules-samples", samples.join("\n")),
        format!("\n{}", paragraph(t!("rules-next", problem = P::ID))),
    ]
    .concat()
}

fn limits<P: Problem>() -> String {
    let range = |range: &RangeInclusive<u64>| {
        t!("rules-range", min = bound(*range.start()), max = bound(*range.end())).to_string()
    };
    let rows = P::LIMITS.iter().map(|limit| {
        let quantity = t!(format!("quantity-{}", limit.name)).to_string();
        Row::Cells(vec![quantity, range(&limit.judge), range(&limit.engine)])
    });
    let columns = ["rules-quantity", "rules-judge", "rules-engine"].map(|key| (key, Align::Left));
    Table(&columns).draw(&rows.collect::<Vec<_>>())
}

/// `300,000`, or `10^9` where the zeros would be hard to count.
fn bound(value: u64) -> String {
    match value.checked_ilog10() {
        Some(zeros @ 7..) if value == 10_u64.pow(zeros) => format!("10^{zeros}"),
        Some(3..) => format!("{},{:03}", bound(value / 1000), value % 1000),
        _ => value.to_string(),
    }
}

/// The input, with its output beside it.
fn sample<P: Problem>(input: &str) -> String {
    let output = P::read(input).map(|game| P::solve(&game)).unwrap_or_default();
    let left = format!("{}\n{input}", paint(FAINT, t!("rules-input")));
    let right = format!("{}\n{output}", paint(FAINT, t!("rules-output")));
    let width = left.lines().map(display_width).max().unwrap_or(0) + 6;
    let outputs = right.lines().chain(std::iter::repeat(""));
    let line = |(input, output)| format!("  {}\n", (pad(input, width) + output).trim_end());
    left.lines().zip(outputs).map(line).collect()
}
