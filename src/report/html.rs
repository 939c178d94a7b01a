//! Self-contained pages. Every one extends `templates/base.html`, which holds
//! the styles and scripts for any number of figures.

use std::fmt;

use askama::Template;
use askama::filters::{Html, HtmlSafe, escape};
use serde::Serialize;

use super::rules;
use super::turns::Turns;
use super::view::View;
use crate::messages::Message;

macro_rules! assets {
    ($($file:literal),*) => { concat!($(include_str!(concat!("../../templates/", $file))),*) };
}
pub const STYLES: &str = assets!("page.css", "figures.css");
pub const SCRIPTS: &str =
    assets!("scripts/page.js", "scripts/board.js", "scripts/replay.js", "scripts/chart.js");

/// The largest input that a page repeats.
const LARGEST_INPUT: usize = 2_000;

/// A drawing of one game, to place in a page as `{{ figure }}`.
#[derive(Debug, Clone)]
pub struct Figure(String);

impl Figure {
    pub(super) fn of(template: &impl Template) -> Self {
        Self(render(template))
    }

    /// Stands in for a figure when there is nothing to draw.
    pub(super) fn note(message: &Message) -> Self {
        let Ok(text) = escape(message, Html);
        Self(format!("<p class=\"note\">{text}</p>"))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl HtmlSafe for Figure {}

/// Rendering into memory fails only if a value's `Display` does, and none here does.
pub fn render(template: &impl Template) -> String {
    template.render().unwrap_or_default()
}

/// JSON that cannot close the `<script>` element around it.
pub fn embedded(data: &impl Serialize) -> String {
    serde_json::to_string(data).unwrap_or_default().replace('<', "\\u003c")
}

/// What a problem's view puts on the page of `explain`.
pub struct Story {
    /// How many cells, cards or waves the input has.
    pub size: usize,
    pub setting: String,
    pub answer: Option<String>,
    pub ending: String,
    pub figure: Figure,
}

#[derive(Template)]
#[template(path = "explain.html")]
struct ExplainPage<'a> {
    title: Message,
    source: Message,
    story: Story,
    rules: Vec<(&'static str, Message)>,
    input_name: Option<&'a str>,
    input: Option<String>,
}

pub fn explanation<P: View>(
    game: &P::Game,
    turns: Turns,
    input_name: Option<&str>,
) -> Result<String, Message> {
    let story = P::story(game, turns)?;
    let input = (story.size <= LARGEST_INPUT).then(|| P::write(game));
    Ok(render(&ExplainPage {
        title: rules::title::<P>(),
        source: rules::source::<P>(),
        story,
        rules: P::RULES.iter().map(|&id| (id, rules::rule::<P>(id))).collect(),
        input_name,
        input,
    }))
}
