//! A group's report as a self-contained page.

use std::collections::{HashMap, HashSet};

use askama::Template;

use super::cluster::clusters;
use super::member::{CAUSE_FROM_END, MemberSummary};
use super::notes::{NoteList, note_lists};
use super::summary::GroupSummary;
use crate::draw::html::{prose, render};
use crate::engine::{GroupReport, Member};
use crate::messages::Message;
use crate::report::findings::html::{Fragment, Place};
use crate::report::words::verdict::Tone;

#[derive(Template)]
#[template(path = "group.html")]
struct GroupPage<'a> {
    group: &'a GroupSummary,
    headings: Vec<Message>,
    /// Those that fail alike are together.
    clusters: Vec<Vec<MemberSection<'a>>>,
    notes: Vec<NoteList>,
}

struct MemberSection<'a> {
    summary: &'a MemberSummary,
    /// What the table links to.
    number: usize,
    cells: Vec<String>,
    tone: Tone,
    /// `None` unless it has a failure.
    findings: Option<Fragment>,
}

pub fn page(report: &GroupReport) -> String {
    let group = GroupSummary::of(report);
    let names = group.members.iter().map(|summary| &summary.name);
    let numbered: HashMap<_, _> = names.zip(report.members.iter().enumerate()).collect();
    let mut held_inputs = HashSet::new();
    let mut sections = Vec::new();
    for cluster in clusters(&group.members) {
        let mut members = Vec::new();
        for summary in cluster.members {
            let (number, member) = numbered[&summary.name];
            let mut section = MemberSection::of(summary, number, member);
            if let Some(findings) = &mut section.findings {
                findings.share_long_inputs(&mut held_inputs);
            }
            members.push(section);
        }
        sections.push(members);
    }
    render(&GroupPage {
        group: &group,
        headings: group.columns().into_iter().map(|(key, _)| t!(key)).collect(),
        clusters: sections,
        notes: note_lists(&group),
    })
}

impl<'a> MemberSection<'a> {
    fn of(summary: &'a MemberSummary, number: usize, member: &Member) -> Self {
        let mut cells = summary.cells();
        let cause = cells.len() - CAUSE_FROM_END;
        if cells[cause].is_empty() {
            cells[cause] = summary.explanation.clone();
        }
        let findings = match &member.outcome {
            Ok(report) if !report.findings.failures.is_empty() => {
                Some(Fragment::of(report, Place::Group))
            }
            _ => None,
        };
        let tone = summary.verdict.map_or(Tone::Notice, Tone::of);
        Self { summary, number, cells, tone, findings }
    }
}
