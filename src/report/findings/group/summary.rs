//! All that a group's report shows, in whichever form it is drawn.

use std::path::Path;

use super::member::MemberSummary;
use crate::draw::layout::Align;
use crate::engine::GroupReport;
use crate::report::folders::shared;
use crate::report::short_names::short_names;
use crate::report::words::{notes, solutions};

pub struct GroupSummary {
    pub(super) title: String,
    has_one_problem: bool,
    /// In the order in which they were named.
    pub(super) members: Vec<MemberSummary>,
    /// A line for each file or, with many problems, for each reason.
    pub(super) left_out: Vec<String>,
    left_out_count: usize,
    pub(super) problem_notes: Vec<String>,
}

impl GroupSummary {
    pub fn of(report: &GroupReport) -> Self {
        // All the files are named together, so that no two get the same name.
        let mut files: Vec<&Path> = Vec::new();
        files.extend(report.members.iter().map(|member| member.file.as_path()));
        files.extend(report.left_out.iter().map(|file| file.path.as_path()));
        let mut member_names = short_names(&files, report.request.solutions.paths());
        let left_out_names = member_names.split_off(report.members.len());

        let has_one_problem = report.ready.is_some();
        let mut members = Vec::new();
        for (member, name) in report.members.iter().zip(member_names) {
            let summary = MemberSummary::named(member, name);
            members.push(if has_one_problem { summary } else { summary.with_own_problem(member) });
        }
        let (title, left_out) = match &report.ready {
            Some(ready) => {
                (shared(&ready.title), solutions::left_out_lines(&report.left_out, left_out_names))
            }
            None => {
                let counts = solutions::left_out_counts(&report.left_out, left_out_names);
                (t!("group-each-its-own").to_string(), counts)
            }
        };
        Self {
            title,
            has_one_problem,
            members,
            left_out,
            left_out_count: report.left_out.len(),
            problem_notes: report.problem_notes.iter().map(notes::plain).map(shared).collect(),
        }
    }

    /// The key of each heading and its side, in the order of [`MemberSummary::cells`].
    pub(super) fn columns(&self) -> Vec<(&'static str, Align)> {
        let mut columns = vec![("group-file", Align::Left)];
        if !self.has_one_problem {
            columns.push(("group-problem", Align::Left));
        }
        columns.extend([("group-verdict", Align::Left), ("group-cause", Align::Left)]);
        columns.extend([("group-time", Align::Right), ("group-memory", Align::Right)]);
        columns
    }

    /// One object a line.
    pub fn json(&self) -> String {
        self.members.iter().map(|member| format!("{}\n", member.json)).collect()
    }

    /// How many passed, and how many were left out.
    pub(super) fn count(&self) -> String {
        let passed = self.members.iter().filter(|member| member.has_passed()).count();
        let count = t!("group-count", passed = passed, count = self.members.len());
        if self.left_out.is_empty() {
            return count.to_string();
        }
        format!("{count} {}", t!("left-out-count", count = self.left_out_count))
    }
}
