//! What a group's report keeps of one solution's.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::catalogue::Listing;
use crate::check::{Cause, Failure, Verdict};
use crate::draw::quote::{both_ends, one_line};
use crate::draw::style::inert;
use crate::engine::{Error, Member, Report};
use crate::process::Usage;
use crate::report::findings::fixes::{self, ShownFix};
use crate::report::findings::json;
use crate::report::findings::showing::{is_showable, shared_quotations};
use crate::report::folders::shared;
use crate::report::words::failure::{Exhibit, input_heading};
use crate::report::words::units::{measured_megabytes, took};
use crate::report::words::{self, errors};
use crate::text::clipped;

/// How far from the end of a row these cells are.
pub const VERDICT_FROM_END: usize = 4;
pub const CAUSE_FROM_END: usize = 3;
/// The most characters that are shown of an input that is too long to print.
const LONGEST_PREVIEW: usize = 200;

pub struct MemberSummary {
    pub(super) name: String,
    /// `None` where all the members have the same.
    pub(super) problem: Option<String>,
    /// `None` if banrye could not check it.
    pub(super) verdict: Option<Verdict>,
    /// In a few words.
    cause: String,
    pub(super) symptom: Symptom,
    /// `None` if it never ran.
    heaviest: Option<Usage>,
    /// The cause in sentences. Empty for a pass.
    pub(super) explanation: String,
    /// The input as one line.
    pub(super) counterexample: Option<String>,
    /// The input, the outputs and the program's own words.
    pub(super) exhibits: Vec<Exhibit>,
    /// Empty without `--fix`.
    pub(super) fixes: Vec<ShownFix>,
    /// All else that a check of it alone would say.
    pub(super) notes: Vec<String>,
    pub(super) json: Value,
}

/// Equal for two members that fail alike.
#[derive(PartialEq, Eq)]
pub(super) enum Symptom {
    NoFailure(Verdict),
    /// The id of a mistake, or of a rule that is firmly suspected.
    Cause(&'static str),
    WrongAnswer {
        input: String,
        output: String,
    },
    /// Nothing tells whether another file fails in the same way.
    OwnTo(PathBuf),
    /// Why it could not be checked.
    Unchecked(String),
}

impl MemberSummary {
    /// It is called by its whole path.
    pub fn of(member: &Member) -> Self {
        Self::named(member, member.file.display().to_string())
    }

    /// Among solutions of many problems, where what is said of every pass would bury the warnings.
    pub(super) fn with_own_problem(mut self, member: &Member) -> Self {
        self.problem = member.problem.map(Listing::label);
        if let Ok(report) = &member.outcome {
            self.notes = words::group::warnings(report).iter().map(shared).collect();
        }
        self
    }

    pub(super) fn fares_like(&self, other: &Self) -> bool {
        self.symptom == other.symptom && (self.problem == other.problem || self.has_passed())
    }

    pub(super) fn named(member: &Member, name: String) -> Self {
        match &member.outcome {
            Ok(report) => Self::checked(member, name, report),
            Err(error) => Self::unchecked(&member.file, name, error),
        }
    }

    fn checked(member: &Member, name: String, report: &Report) -> Self {
        let findings = &report.findings;
        let mut summary = Self {
            name,
            problem: None,
            verdict: Some(findings.verdict()),
            cause: words::group::short_cause(member),
            symptom: Symptom::NoFailure(findings.verdict()),
            heaviest: Some(findings.heaviest),
            explanation: String::new(),
            counterexample: None,
            exhibits: Vec::new(),
            fixes: if report.shows_changes() { fixes::for_sharing(report) } else { Vec::new() },
            notes: words::group::member_notes(report).iter().map(shared).collect(),
            json: json::report(report, words::group::other_form(member).as_ref()),
        };
        let Some(failure) = findings.failures.first() else { return summary };
        summary.symptom = symptom(&member.file, failure);
        summary.explanation = shared(words::group::explanation(report, failure));
        summary.exhibits = exhibits(report, failure);
        if !failure.trial.input.is_empty() {
            summary.counterexample = Some(inert(&one_line(&failure.trial.input)));
        }
        if failure.unrunnable.is_some() {
            summary.heaviest = None;
        }
        summary
    }

    fn unchecked(file: &Path, name: String, error: &Error) -> Self {
        let reason = errors::plain(error);
        let path = file.to_string_lossy();
        // `shared` cannot always tell where a path that leads nowhere ends, so it is cut here.
        let file_name = file.file_name().unwrap_or(file.as_os_str()).to_string_lossy();
        let explanation = shared(reason.replace(&*path, &file_name));
        Self {
            name,
            problem: None,
            verdict: None,
            cause: String::new(),
            symptom: Symptom::Unchecked(explanation.clone()),
            heaviest: None,
            explanation,
            counterexample: None,
            exhibits: Vec::new(),
            fixes: Vec::new(),
            notes: Vec::new(),
            json: json!({ "verdict": null, "file": path, "error": reason }),
        }
    }

    pub(super) fn has_passed(&self) -> bool {
        self.verdict == Some(Verdict::Passed)
    }

    /// Its row, outside any table.
    pub fn line(&self) -> String {
        let mut cells = self.cells();
        cells.retain(|cell| !cell.is_empty());
        cells.join("  ")
    }

    /// Its file, its own problem if it has one, and its verdict, cause, time and memory.
    pub(super) fn cells(&self) -> Vec<String> {
        let verdict = match self.verdict {
            Some(verdict) => words::verdict::name(verdict),
            None => t!("group-unchecked"),
        };
        let time = match self.heaviest {
            Some(usage) => took(usage.cpu).to_string(),
            None => String::new(),
        };
        let memory = match self.heaviest.and_then(|usage| usage.peak_memory) {
            Some(bytes) => format!("{} MB", measured_megabytes(bytes)),
            None => String::new(),
        };
        let mut cells = vec![self.name.clone()];
        cells.extend(self.problem.clone());
        cells.extend([verdict.to_string(), self.cause.clone(), time, memory]);
        cells
    }
}

pub fn joined_names(members: &[&MemberSummary]) -> String {
    let names: Vec<&str> = members.iter().map(|member| member.name.as_str()).collect();
    names.join(", ")
}

fn symptom(file: &Path, failure: &Failure) -> Symptom {
    if let Some(Cause::Mistake { id, .. } | Cause::Suspect { rule: id, is_firm: true, .. }) =
        failure.cause
    {
        return Symptom::Cause(id);
    }
    let trial = &failure.trial;
    if trial.verdict == Verdict::WrongAnswer {
        return Symptom::WrongAnswer {
            input: trial.input.clone(),
            output: trial.run.output.clone(),
        };
    }
    Symptom::OwnTo(file.to_owned())
}

fn exhibits(report: &Report, failure: &Failure) -> Vec<Exhibit> {
    let trial = &failure.trial;
    let mut exhibits = Vec::new();
    if !trial.input.is_empty() {
        exhibits.push(Exhibit { heading: input_heading(report), text: shown_input(&trial.input) });
    }
    if trial.verdict.is_about_output() {
        let expected = both_ends(failure.expected());
        exhibits.push(Exhibit { heading: t!("check-label-expected"), text: expected });
        exhibits.push(Exhibit { heading: t!("group-actual"), text: both_ends(&trial.run.output) });
    }
    exhibits.extend(shared_quotations(failure));
    exhibits
}

fn shown_input(input: &str) -> String {
    if is_showable(input) {
        return inert(input.trim_end());
    }
    inert(clipped(input, LONGEST_PREVIEW).trim_end())
}
