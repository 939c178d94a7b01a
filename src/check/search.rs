//! Tries inputs from the smallest to the largest, until one shows a fault.

use std::time::{Duration, Instant};

use super::findings::Usage;
use super::judge::{Judge, Trial};
use super::ladder::Ladder;
use super::novelty::Novelty;
use super::{Growth, Plan, Stage, Verdict, growth};
use crate::messages::Message;
use crate::problem::{Checkable, Dice, Scope, Shape};

/// When each stage must end, counted from the start, if no count of cases was asked for.
const DEADLINES: [Duration; 3] =
    [Duration::from_secs(2), Duration::from_secs(5), Duration::from_secs(8)];
/// The most inputs that are worth trying against the clock.
const PLENTY: usize = 20_000;
/// How many random inputs it takes to grow from the smallest to full scale.
const RAMP: usize = 300;

pub struct Search<P: Checkable> {
    pub tried: Vec<(Stage, usize)>,
    pub fault: Option<Trial<P>>,
    /// The first input with extra output.
    pub chatter: Option<Trial<P>>,
    /// Measured when a large input took too long.
    pub growth: Option<Growth>,
    pub heaviest: Usage,
}

struct Searcher<'a, 'j, P: Checkable> {
    judge: &'a Judge<'j, P>,
    plan: &'a Plan<'a, P>,
    seen: Novelty,
    started: Instant,
    search: Search<P>,
}

pub fn run<P: Checkable>(judge: &Judge<'_, P>, plan: &Plan<'_, P>) -> Result<Search<P>, Message> {
    let search = Search {
        tried: Vec::new(),
        fault: None,
        chatter: None,
        growth: None,
        heaviest: Usage::default(),
    };
    let mut searcher =
        Searcher { judge, plan, seen: Novelty::default(), started: Instant::now(), search };
    let alone = |game| vec![game];

    let samples = P::SAMPLES.iter().filter_map(|sample| P::read(sample).ok()).map(alone);
    searcher.one_by_one(Stage::Given, samples.chain(plan.given.iter().cloned()))?;

    let ladder = Ladder::<P>::load();
    let reserved = searcher.count() + ladder.witnesses.len() + shapes::<P>(Scope::Large).count();
    let spare = plan.cases.unwrap_or(PLENTY).saturating_sub(reserved);

    // In any order, so that a stage cut short is still a fair sample.
    let mut tiny = P::tiny();
    Dice::new(plan.seed, "tiny", 0).shuffle(&mut tiny);
    searcher.small(Stage::Tiny, tiny.into_iter().map(alone), spare / 10 * 3, Some(DEADLINES[0]))?;

    let witnesses = ladder.witnesses.len();
    searcher.small(Stage::Aimed, ladder.witnesses.into_iter().map(alone), witnesses, None)?;
    let aimed = ladder
        .rungs
        .into_iter()
        .map(Some)
        .chain(std::iter::repeat(None))
        .zip(aimed::<P>(plan.seed));
    let aimed = aimed.flat_map(|(rung, seeded)| rung.into_iter().chain([seeded])).map(alone);
    searcher.small(Stage::Aimed, aimed, spare / 10 * 4, Some(DEADLINES[1]))?;

    let large: Vec<&Shape<P::Game>> = shapes::<P>(Scope::Large).collect();
    let left = plan.cases.unwrap_or(PLENTY).saturating_sub(searcher.count() + large.len());
    searcher.small(Stage::Random, random(plan, left.clamp(1, RAMP)), left, Some(DEADLINES[2]))?;

    searcher
        .one_by_one(Stage::Large, large.iter().map(|shape| alone(shape.game(plan.seed, 0, 100))))?;
    Ok(searcher.search)
}

pub fn shapes<P: Checkable>(scope: Scope) -> impl Iterator<Item = &'static Shape<P::Game>> + Clone {
    P::SHAPES.iter().filter(move |shape| shape.scope == scope)
}

/// The aimed shapes in turn, without end.
pub fn aimed<P: Checkable>(seed: u64) -> impl Iterator<Item = P::Game> {
    (0..).flat_map(move |index| {
        shapes::<P>(Scope::Aimed).map(move |shape| shape.game(seed, index, 100))
    })
}

fn random<P: Checkable>(
    plan: &Plan<'_, P>,
    ramp: usize,
) -> impl Iterator<Item = Vec<P::Game>> + use<P> {
    let Plan { seed, batch, .. } = *plan;
    // Several games in one run show state that is not reset between them.
    let together = if batch { 3 } else { 1 };
    (0..).flat_map(move |index: usize| {
        let scale = if index < ramp { 1 + index * 99 / ramp } else { 1 + index * 37 % 100 };
        shapes::<P>(Scope::Random).map(move |shape| {
            (0..together)
                .map(|game| shape.game(seed, (index * together + game) as u64, scale as u32))
                .collect()
        })
    })
}

impl<P: Checkable> Searcher<'_, '_, P> {
    fn count(&self) -> usize {
        self.search.tried.iter().map(|(_, count)| count).sum()
    }

    /// Tries up to `quota` new inputs, and at least one.
    fn small(
        &mut self,
        stage: Stage,
        inputs: impl Iterator<Item = Vec<P::Game>> + Send,
        quota: usize,
        deadline: Option<Duration>,
    ) -> Result<(), Message> {
        if self.search.fault.is_some() {
            return Ok(());
        }
        let mut done = self.count();
        let Self { judge, plan, seen, started, search } = self;
        let deadline = deadline.filter(|_| plan.cases.is_none());
        let inputs = inputs.filter(|games| seen.is_new(games)).take(quota.max(1));
        judge.each(inputs, |trial| {
            done += 1;
            match plan.cases {
                Some(cases) => (plan.progress)(stage, done as u64, cases as u64),
                None => (plan.progress)(
                    stage,
                    started.elapsed().as_millis() as u64,
                    DEADLINES[2].as_millis() as u64,
                ),
            }
            let is_known = trial.verdict == Verdict::Passed
                || trial.verdict == Verdict::ExtraOutput && search.chatter.is_some();
            let trial = if is_known { trial } else { judge.rerun(trial)? };
            search.record(stage, trial);
            Ok(search.fault.is_none()
                && deadline.is_none_or(|deadline| started.elapsed() < deadline))
        })
    }

    /// Runs ordinary processes with nothing beside them, so that their times are true.
    fn one_by_one(
        &mut self,
        stage: Stage,
        inputs: impl Iterator<Item = Vec<P::Game>>,
    ) -> Result<(), Message> {
        let total = inputs.size_hint().1.unwrap_or(1) as u64;
        for (done, games) in inputs.enumerate() {
            if self.search.fault.is_some() {
                break;
            }
            if !self.seen.is_new(&games) {
                continue;
            }
            (self.plan.progress)(stage, done as u64, total);
            let mut trial = self.judge.fresh(games)?;
            if stage == Stage::Large && trial.verdict == Verdict::TimeLimit {
                let growth = growth::measure(self.judge, self.plan, &trial.games[0])?;
                // A run near the limit may have been unlucky.
                if growth.projected.is_none_or(|projected| projected < self.judge.limits.cpu * 2) {
                    trial = self.judge.fresh(trial.games)?;
                }
                self.search.growth = Some(growth).filter(|_| trial.verdict == Verdict::TimeLimit);
            }
            let Usage { cpu, memory_bytes } = self.search.heaviest;
            self.search.heaviest = Usage {
                cpu: cpu.max(trial.run.cpu),
                memory_bytes: memory_bytes.max(trial.run.peak_memory),
            };
            self.search.record(stage, trial);
        }
        Ok(())
    }
}

impl<P: Checkable> Search<P> {
    fn record(&mut self, stage: Stage, trial: Trial<P>) {
        match self.tried.last_mut() {
            Some((last, count)) if *last == stage => *count += 1,
            _ => self.tried.push((stage, 1)),
        }
        match trial.verdict {
            Verdict::Passed => (),
            // A larger input only multiplies the debug prints that were already seen.
            Verdict::OutputLimit
                if self.chatter.is_some() && matches!(stage, Stage::Random | Stage::Large) => {}
            Verdict::ExtraOutput if self.chatter.is_some() => (),
            Verdict::ExtraOutput => self.chatter = Some(trial),
            _ => self.fault = Some(trial),
        }
    }
}
