//! A group's table for a terminal.

use super::cluster::clusters;
use super::member::{MemberSummary, VERDICT_FROM_END};
use super::notes::note_lists;
use super::summary::GroupSummary;
use crate::draw::layout::{TableRow, TextTable, list, paragraph};
use crate::draw::style::{NOTICE, STRONG, inert, paint, safe};
use crate::report::words::{solutions, verdict};

impl GroupSummary {
    /// `command` checks one of them.
    pub fn terminal(&self, command: &str) -> String {
        // What is left out may be long, so it comes first and cannot push the table off the screen.
        let mut text = self.left_out_list();
        for fix in self.members.iter().flat_map(|member| &member.fixes) {
            text += &format!("{}{}\n", paragraph(&fix.sentence), fix.code);
        }
        text += &TextTable(&self.columns()).draw(&rows(&self.members));
        for notes in note_lists(self) {
            text += &format!("\n{}", list(&notes.heading, &notes.sentences));
        }
        text += &format!("\n{}\n", paint(STRONG, self.count()));
        text += &format!("{}\n", safe(t!("group-more", command = command)));
        text
    }

    /// Empty if nothing was left out.
    pub fn left_out_list(&self) -> String {
        solutions::left_out_list(&self.left_out)
    }
}

fn rows(members: &[MemberSummary]) -> Vec<TableRow> {
    let mut rows = Vec::new();
    for cluster in clusters(members) {
        for member in &cluster.members {
            rows.push(row(member));
        }
        let first = cluster.first();
        if !first.explanation.is_empty() {
            rows.push(TableRow::Detail(first.explanation.clone()));
        }
        if let Some(input) = &first.counterexample {
            rows.push(TableRow::Detail(t!("group-counterexample", input = input).to_string()));
        }
    }
    rows
}

fn row(member: &MemberSummary) -> TableRow {
    let mut cells: Vec<String> = member.cells().iter().map(|cell| inert(cell)).collect();
    let index = cells.len() - VERDICT_FROM_END;
    cells[index] = paint(member.verdict.map_or(NOTICE, verdict::style), &cells[index]);
    TableRow::Cells(cells)
}
