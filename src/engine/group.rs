//! Checks several solutions to one problem, each on the others' counterexamples first.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::error::{Error, SolutionError};
use super::event::{Event, Events};
use super::folder;
use super::report::{GroupReport, Member, Report};
use super::session::Session;
use super::submission::Submission;
use super::title;
use super::walk::SortedFiles;
use crate::check::{Hint, Verdict};
use crate::runner::Solution;

pub fn check(session: &Session, paths: &[PathBuf], events: Events) -> Result<GroupReport, Error> {
    let SortedFiles { solutions, left_out } = folder::sort(session, paths)?;
    events(Event::LeftOut(&left_out));
    if solutions.is_empty() {
        let title = Some(session.ready.title.clone());
        return Err(SolutionError::AllLeftOut { title, given: paths.to_vec(), left_out }.into());
    }
    let files: Vec<PathBuf> = solutions.into_iter().map(|(file, ())| file).collect();
    let numbering = Numbering { before: 0, count: files.len() };
    let members = GroupCheck::new(session, &files, numbering, events).check_all()?;
    Ok(GroupReport {
        request: session.request.clone(),
        ready: Some(session.ready.clone()),
        problem_notes: session.problem_notes(),
        members,
        left_out,
    })
}

/// Where one problem's files stand among all that are checked.
pub struct Numbering {
    pub before: usize,
    pub count: usize,
}

pub struct GroupCheck<'a> {
    session: &'a Session,
    events: Events<'a>,
    files: &'a [PathBuf],
    numbering: Numbering,
    /// For the files that need `--batch`, or need to be without it. It is opened for the first.
    other_form: OnceCell<Option<Session>>,
    counterexamples: Vec<String>,
}

impl<'a> GroupCheck<'a> {
    pub fn new(
        session: &'a Session,
        files: &'a [PathBuf],
        numbering: Numbering,
        events: Events<'a>,
    ) -> Self {
        let (other_form, counterexamples) = (OnceCell::new(), Vec::new());
        Self { session, events, files, numbering, other_form, counterexamples }
    }

    pub fn check_all(&mut self) -> Result<Vec<Member>, Error> {
        let mut members = Vec::new();
        let mut counterexamples_met = Vec::new();
        for index in 0..self.files.len() {
            members.push(self.check_member(index)?);
            counterexamples_met.push(self.counterexamples.len());
        }
        // One that passed early has yet to meet what broke the later ones.
        for (index, met) in counterexamples_met.into_iter().enumerate() {
            if self.is_broken_by(&members[index], &self.counterexamples[met..])? {
                members[index] = self.check_member(index)?;
            }
        }
        Ok(members)
    }

    fn is_broken_by(&self, member: &Member, inputs: &[String]) -> Result<bool, Error> {
        let has_passed = member.verdict().is_some_and(Verdict::is_unfaulted);
        if !has_passed || member.is_in_other_form || inputs.is_empty() {
            return Ok(false);
        }
        (self.events)(Event::MemberBegins(&member.file));
        let solution = Solution::File(member.file.clone());
        Submission::build(self.session, &solution, inputs, self.events)?.fails_given()
    }

    fn check_member(&mut self, index: usize) -> Result<Member, Error> {
        let file = &self.files[index];
        (self.events)(Event::MemberBegins(file));
        let outcome = self.report_on(file);
        let mut is_in_other_form = false;
        match &outcome {
            Ok(report) => {
                is_in_other_form = report.request.is_batch != self.session.request.is_batch;
                self.keep_counterexamples(report);
            }
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(_) => (),
        }
        let member = Member {
            file: file.clone(),
            problem: self.session.ready.listing,
            outcome,
            is_in_other_form,
        };
        let Numbering { before, count } = self.numbering;
        (self.events)(Event::MemberChecked { member: &member, number: before + index + 1, count });
        Ok(member)
    }

    fn report_on(&self, file: &Path) -> Result<Report, Error> {
        title::confirm(self.session, &Solution::File(file.to_owned()), self.events)?;
        let submission = self.build(self.session, file)?;
        let report = submission.judge()?;
        if report.findings.hints.contains(&Hint::OtherForm)
            && let Some(other) = self.other_form()
        {
            let submission = self.build(other, file)?;
            return submission.locate(submission.judge()?);
        }
        submission.locate(report)
    }

    fn other_form(&self) -> Option<&Session> {
        self.other_form.get_or_init(|| self.session.in_other_form(self.events).ok()).as_ref()
    }

    fn build<'b>(&'b self, session: &'b Session, file: &Path) -> Result<Submission<'b>, Error> {
        let solution = Solution::File(file.to_owned());
        Submission::build(session, &solution, &self.counterexamples, self.events)
    }

    fn keep_counterexamples(&mut self, report: &Report) {
        for failure in &report.findings.failures {
            let input = &failure.trial.input;
            let is_new = !input.is_empty() && !self.counterexamples.contains(input);
            if is_new && failure.trial.verdict.is_fault() {
                self.counterexamples.push(input.clone());
            }
        }
    }
}
