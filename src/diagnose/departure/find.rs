//! The steps of the search for a departure, in order.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use itertools::Itertools;
use tracing::debug;

use super::conclusion::{self, Walked};
use super::found::{Departure, Source};
use super::lessons::{self, Lesson};
use super::mirror::{self, Learnt, Mirrors};
use super::mismatch::Mismatch;
use super::opening;
use super::recording::{Recording, Store};
use super::series::series_of;
use super::teacher::Teacher;
use super::walk;
use super::watcher::Watcher;
use super::writer;
use crate::check::{CheckError, Failure, Judge, Stage, Trial, Verdict};
use crate::problem::journal::Journal;
use crate::process::Ending;
use crate::runner::{Program, Wish};

const LEAST_LESSONS: usize = 3;
/// The points are counted in so many lessons.
const COUNTED_LESSONS: usize = 5;
/// A program that is slow to watch gets fewer lessons.
const LONGEST_LEARNING: Duration = Duration::from_secs(4);
/// A counterexample that has stayed larger than this would take too long to record.
const MOST_MOMENTS: usize = 2000;

/// `None` unless the problem is a simulation, the program can be watched, and something is sure.
pub fn find(
    program: &Program,
    judge: &Judge,
    failure: &Failure,
) -> Result<Option<Departure>, CheckError> {
    let trial = &failure.trial;
    let Some(simulation) = &judge.problem().extras.simulation else { return Ok(None) };
    let has_ended = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if !has_ended || trial.input.is_empty() || trial.varies || failure.is_uncertain {
        return Ok(None);
    }
    if !judge.problem().separate_cases(&trial.input).is_empty() {
        return Ok(None);
    }
    let journal = opening::as_first_phase((simulation.journal)(&trial.input));
    if !(2..=MOST_MOMENTS).contains(&journal.moments.len()) {
        return Ok(None);
    }
    (judge.plan.progress)(Stage::Watching, 0, 1);
    let teacher = Teacher::of(simulation, failure);
    let lessons = lessons::choose(judge, &teacher, &trial.input)?;
    let answered = lessons.iter().filter(|lesson| lesson.is_answered).count();
    debug!(lessons = lessons.len(), answered, "chose the lessons");
    if lessons.len() < LEAST_LESSONS {
        return Ok(None);
    }
    let Some(watched) = program.with_recorder() else { return Ok(None) };
    let mut watcher = Watcher { program: watched, plan: judge.plan, store: Store::default() };
    let mirrors = learn(&mut watcher, &lessons)?;
    let Some(recording) = record(&mut watcher, &mirrors, trial, &journal)? else { return Ok(None) };
    let Some((end, coverage)) =
        walk::first_difference(&watcher.store, &mirrors, &recording, &journal)
    else {
        return Ok(None);
    };
    let mistaken = teacher.mistaken_journal(&trial.input);
    let walked = Walked { journal: &journal, mistaken: mistaken.as_ref(), end, coverage };
    conclusion::draw(walked, trial, |mismatch| source(&mut watcher, program, trial, mismatch))
}

/// The variable that differs, and the line that wrote it.
fn source(
    watcher: &mut Watcher,
    program: &Program,
    trial: &Trial,
    mismatch: &Mismatch,
) -> Result<Source, CheckError> {
    let text = program.text().unwrap_or_default();
    let writer = writer::find(watcher, &trial.input, text, mismatch)?;
    let name = watcher.store.variables[mismatch.sighting.mirror.vantage.variable].name();
    Ok(Source::Variable { name, writer })
}

fn learn(watcher: &mut Watcher, lessons: &[Lesson]) -> Result<Learnt, CheckError> {
    let points = telling_points(watcher, &lessons[..lessons.len().min(COUNTED_LESSONS)])?;
    debug!(points = points.len(), "counted the points");
    let mut recordings = Vec::new();
    let mut cpu = Duration::ZERO;
    for Lesson { input, journal, .. } in lessons {
        if cpu > watcher.plan.time_allowed(LONGEST_LEARNING) && recordings.len() >= LEAST_LESSONS {
            break;
        }
        let wish =
            Wish { points: points.clone(), most_visits: most_visits(journal), ..Wish::default() };
        let (run, recording) = watcher.record(input, journal, wish)?;
        cpu += run.cpu;
        recordings.push(recording);
    }
    debug!("recorded the lessons");
    let mirrors = mirror::learn(&watcher.store, &lessons[..recordings.len()], &recordings);
    for (key, own) in &mirrors.sure {
        let names = own.iter().map(|it| watcher.store.variables[it.vantage.variable].name());
        debug!(?key, variables = names.unique().join(" "), "learnt a mirror");
    }
    Ok(mirrors)
}

/// Those that are reached about as often as some phase comes, in most of these lessons.
fn telling_points(watcher: &mut Watcher, lessons: &[Lesson]) -> Result<Vec<u32>, CheckError> {
    let mut lessons_with: BTreeMap<&str, usize> = BTreeMap::new();
    let mut votes: BTreeMap<(u32, &str), usize> = BTreeMap::new();
    for Lesson { input, journal, .. } in lessons {
        let (_, recording) = watcher.record(input, journal, Wish::default())?;
        let series = series_of(journal);
        let lengths: BTreeSet<_> = series.iter().map(|(key, all)| (key.phase, all.len())).collect();
        for (phase, own) in &lengths.into_iter().chunk_by(|&(phase, _)| phase) {
            let own: Vec<usize> = own.map(|(_, length)| length).collect();
            *lessons_with.entry(phase).or_default() += 1;
            for (&point, &visits) in &recording.visits {
                if own.iter().any(|&length| visits.abs_diff(length) <= 1) {
                    *votes.entry((point, phase)).or_default() += 1;
                }
            }
        }
    }
    votes.retain(|(_, phase), count| 2 * *count > lessons_with[phase]);
    Ok(votes.into_keys().map(|(point, _)| point).dedup().collect())
}

/// Enough to see that a program plays on after the end.
fn most_visits(journal: &Journal) -> usize {
    series_of(journal).values().map(Vec::len).max().unwrap_or(0) + 3
}

/// The counterexample, at the mirrors' points. `None` if being watched changes what happens.
fn record(
    watcher: &mut Watcher,
    learnt: &Learnt,
    trial: &Trial,
    journal: &Journal,
) -> Result<Option<Recording>, CheckError> {
    let all = learnt.lesser().into_iter().map(|(_, mirrors)| mirrors).chain([&learnt.sure]);
    let vantages = all.flat_map(Mirrors::values).flatten().map(|it| it.vantage);
    let variables = vantages.clone().map(|it| &watcher.store.variables[it.variable]);
    let wish = Wish {
        points: vantages.map(|it| it.point).unique().collect(),
        variables: variables.map(|it| &it.recorded_name).unique().cloned().collect(),
        most_visits: most_visits(journal),
        ..Wish::default()
    };
    let (run, recording) = watcher.record(&trial.input, journal, wish)?;
    let is_alike = match (&run.ending, &trial.run.ending) {
        (Ending::Finished, Ending::Finished) => run.output == trial.run.output,
        (Ending::Crashed { .. }, Ending::Crashed { .. }) => true,
        _ => false,
    };
    if !is_alike {
        debug!(ending = ?run.ending, "the program does otherwise when it is watched");
        return Ok(None);
    }
    Ok(Some(recording))
}
