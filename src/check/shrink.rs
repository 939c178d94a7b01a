//! Makes a failing input smaller for as long as it stays legal and fails the same way.

use std::time::{Duration, Instant};

use super::judge::{Judge, Trial};
use super::novelty::Novelty;
use super::{Plan, Stage};
use crate::messages::Message;
use crate::problem::{Checkable, Edit};

const PATIENCE: Duration = Duration::from_secs(8);
/// What shrinking may spend, in bytes of input. Unlike time, it is the same on every run.
const BUDGET: usize = 100 << 20;
/// The least that a run costs, and what one costs that has to be stopped.
const RUN: usize = BUDGET / 4000;
const RUNAWAY: usize = BUDGET / 24;

/// Only inputs that `keeps` accepts are tried. A smaller result is always confirmed.
pub fn run<P: Checkable>(
    judge: &Judge<'_, P>,
    plan: &Plan<'_, P>,
    start: Trial<P>,
    keeps: &(dyn Fn(&P::Game) -> bool + Sync),
) -> Result<Trial<P>, Message> {
    let (began, patience) = (Instant::now(), plan.patience(PATIENCE));
    let (mut best, mut spent) = (start.clone(), 0);
    // An edit that worked is likely to work again, so each round starts from it and wraps around.
    let mut place = 0;
    let mut tried = Novelty::default();
    loop {
        let edits = edits::<P>(&best.games);
        let bound = size::<P>(&best.games);
        let places = (0..edits.len()).map(|offset| (place + offset) % edits.len());
        let is_worth_a_run = |games: &Vec<P::Game>| {
            size::<P>(games) < bound
                && games.iter().all(|game| P::beyond_judge(game).is_none() && keeps(game))
        };
        let (mut offered, mut repeats) = (Vec::new(), Novelty::default());
        let known = &tried;
        let candidates =
            places.map(|place| (place, edits[place]())).filter_map(|(place, games)| {
                let is_offered =
                    is_worth_a_run(&games) && !known.has(&games) && repeats.is_new(&games);
                offered.extend(is_offered.then_some(place));
                is_offered.then_some(games)
            });

        let (mut smaller, mut refused) = (None, Novelty::default());
        judge.each(candidates, |trial| {
            (plan.progress)(Stage::Shrinking, spent as u64, BUDGET as u64);
            spent += if trial.verdict.is_runaway() {
                if start.verdict.is_runaway() { RUNAWAY } else { RUNAWAY / 3 }
            } else {
                judge.input(&trial.games).len().max(RUN)
            };
            if trial.verdict == start.verdict {
                smaller = Some(trial);
            } else {
                refused.is_new(&trial.games);
            }
            Ok(smaller.is_none() && spent < BUDGET && began.elapsed() < patience)
        })?;
        drop(edits);
        let Some(smaller) = smaller else { break };
        place = offered[refused.len()];
        tried.absorb(refused);
        best = smaller;
        if spent >= BUDGET || began.elapsed() >= patience {
            break;
        }
    }
    Ok(if best.games == start.games { start } else { judge.confirmed(best)?.unwrap_or(start) })
}

fn size<P: Checkable>(games: &[P::Game]) -> (usize, Vec<[u64; 4]>) {
    (games.len(), games.iter().map(P::size).collect())
}

/// Fewer games first, then each game made smaller.
fn edits<P: Checkable>(games: &[P::Game]) -> Vec<Edit<'_, Vec<P::Game>>> {
    let replaced =
        move |index: usize, with: &[P::Game]| [&games[..index], with, &games[index + 1..]].concat();
    let mut edits: Vec<Edit<'_, Vec<P::Game>>> = Vec::new();
    for index in (0..games.len()).filter(|_| games.len() > 1) {
        edits.push(Box::new(move || replaced(index, &[])));
    }
    for (index, game) in games.iter().enumerate() {
        for edit in P::smaller(game) {
            edits.push(Box::new(move || replaced(index, &[edit()])));
        }
    }
    edits
}
