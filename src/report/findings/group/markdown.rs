//! A group's report as Markdown, to paste into a chat or a repository.

use super::cluster::{Cluster, clusters};
use super::notes::note_lists;
use super::summary::GroupSummary;
use crate::draw::layout::Align;
use crate::draw::style::inert;
use crate::messages::Message;

/// The signs that Markdown, or a site that shows it, would act on.
const MARKUP: &str = "\\`*_[]<>|#~&$!@";

impl GroupSummary {
    pub fn markdown(&self) -> String {
        let clusters = clusters(&self.members);
        let mut page = format!("# {}\n\n{}\n\n", escaped(&self.title), self.count());
        page += &table(&self.columns(), &clusters);
        let note_lists = note_lists(self);
        if !note_lists.is_empty() {
            page += &format!("\n## {}\n", t!("group-notes"));
        }
        for notes in note_lists {
            page += &format!("\n### {}\n\n{}", escaped(&notes.heading), list(&notes.sentences));
        }
        for cluster in &clusters {
            if !cluster.first().explanation.is_empty() {
                page += &cluster_section(cluster);
            }
        }
        if !self.left_out.is_empty() {
            page += &format!("\n## {}\n\n{}", t!("left-out-heading"), list(&self.left_out));
        }
        page
    }
}

fn table(columns: &[(&'static str, Align)], clusters: &[Cluster]) -> String {
    let mut table = row(columns.iter().map(|&(key, _)| t!(key).to_string()).collect());
    for (_, align) in columns {
        table += if matches!(align, Align::Right) { "|--:" } else { "|---" };
    }
    table += "|\n";
    for member in clusters.iter().flat_map(|cluster| &cluster.members) {
        table += &row(member.cells());
    }
    table
}

fn row(cells: Vec<String>) -> String {
    let cells: Vec<String> = cells.iter().map(|cell| escaped(cell)).collect();
    format!("| {} |\n", cells.join(" | "))
}

fn cluster_section(cluster: &Cluster) -> String {
    let first = cluster.first();
    let mut section = format!("\n## {}\n", escaped(&cluster.names()));
    section += &format!("\n{}\n", escaped(&first.explanation));
    for exhibit in &first.exhibits {
        section += &captioned_code(&exhibit.heading, &exhibit.text);
    }
    for fix in cluster.members.iter().flat_map(|member| &member.fixes) {
        section += &captioned_code(&fix.sentence, &fix.code);
    }
    section
}

fn captioned_code(caption: &Message, code: &str) -> String {
    format!("\n{}\n\n{}", escaped(&caption.to_string()), fenced(code))
}

fn list(lines: &[String]) -> String {
    lines.iter().map(|line| list_item(line)).collect()
}

fn list_item(words: &str) -> String {
    let mut item = escaped(words.trim_start());
    // `12921. a.py` or `- a.py` would open a list of its own.
    let digits = item.bytes().take_while(u8::is_ascii_digit).count();
    if item[digits..].starts_with(['.', ')', '-', '+']) {
        item.insert(digits, '\\');
    }
    format!("- {item}\n")
}

/// On one line, and with no sign that Markdown would act on.
fn escaped(words: &str) -> String {
    let mut text = String::new();
    for letter in inert(words).replace('\n', " ").chars() {
        if MARKUP.contains(letter) {
            text.push('\\');
        }
        text.push(letter);
    }
    text
}

/// The fence is longer than any run of backticks in the code.
fn fenced(code: &str) -> String {
    let longest_run = code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", code.trim_end())
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser};

    use super::*;

    fn shown(markdown: &str) -> String {
        let texts = Parser::new_ext(markdown, Options::all()).filter_map(|event| match event {
            Event::Text(text) => Some(text.to_string()),
            _ => None,
        });
        texts.collect()
    }

    #[test]
    fn a_users_text_stays_text() {
        let name = "a|b *c* _d_ [e](f) <img src=x> `g` &amp; $h$ ~~i~~ \\.py";
        assert_eq!(shown(&format!("| x |\n|---|\n| {} |", escaped(name))), format!("x{name}"));
        for name in [name, "12. a.py", "1) a.py", "- a.py", "+ a.py"] {
            assert_eq!(shown(&list_item(name)), name);
        }
        let code = "```\n# a\n````\n<b>\n";
        assert_eq!(shown(&fenced(code)), code);
    }
}
