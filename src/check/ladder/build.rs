//! Chooses the ladders, and holds the stored ones to their promises.
//!
//! After a change to shapes, events or models:
//! `cargo test --release --lib write_the_ladders -- --ignored`

use std::collections::HashSet;

use rayon::prelude::*;

use super::Ladder;
use crate::check::diagnose::Theory;
use crate::check::search::{aimed, shapes};
use crate::problem::{Checkable, Dice, Event, Model, Scope};
use crate::problems::{cards::Cards, defense::Defense, turret::Turret};

const LONGEST_LINE: usize = 400;

struct Candidate<P: Checkable> {
    game: P::Game,
    events: Vec<bool>,
    models: Vec<bool>,
    /// How many events matter.
    clutter: usize,
}

fn told_apart<P: Checkable>(models: &[Model<P>], game: &P::Game) -> Vec<bool> {
    let right = Theory::<P>::new(Vec::new());
    models.iter().map(|model| right.with(model).differs_from(&right, game)).collect()
}

fn exercised<P: Checkable>(events: &[Event<P>], game: &P::Game) -> Vec<bool> {
    let right = P::play(&P::RIGHT, game);
    events.iter().map(|event| event.is_in(game, &right)).collect()
}

fn candidates<P: Checkable>(count: usize) -> Vec<Candidate<P>> {
    let (events, models) = (P::events(), P::models());
    let mut seen = HashSet::new();
    let games = aimed::<P>(1).take(count).filter(|game| P::write(game).len() <= LONGEST_LINE);
    let games: Vec<P::Game> = games.filter(|game| seen.insert(game.clone())).collect();
    let candidate = |game: P::Game| {
        let events = exercised(&events, &game);
        Candidate {
            clutter: events.iter().filter(|&&has| has).count(),
            events,
            models: told_apart(&models, &game),
            game,
        }
    };
    games.into_par_iter().map(candidate).collect()
}

/// Greedy set cover.
fn witnesses<P: Checkable>(pool: &[Candidate<P>]) -> Vec<usize> {
    let mut left: Vec<usize> = (0..pool[0].models.len()).collect();
    let mut chosen = Vec::new();
    loop {
        let gain = |index: usize| left.iter().filter(|&&model| pool[index].models[model]).count();
        let best = (0..pool.len())
            .max_by_key(|&index| (gain(index), std::cmp::Reverse(P::size(&pool[index].game))));
        let Some(best) = best.filter(|&best| gain(best) > 0) else { return chosen };
        left.retain(|&model| !pool[best].models[model]);
        chosen.push(best);
    }
}

/// Round after round, for each event and now and then each model, the least
/// cluttered of a few games that have it. A small draw keeps some variety.
fn rungs<P: Checkable>(pool: &[Candidate<P>], count: usize) -> Vec<usize> {
    let having = |has: &dyn Fn(&Candidate<P>) -> bool| {
        (0..pool.len()).filter(|&index| has(&pool[index])).collect::<Vec<_>>()
    };
    let by_event: Vec<_> =
        (0..pool[0].events.len()).map(|event| having(&|game| game.events[event])).collect();
    let by_model: Vec<_> =
        (0..pool[0].models.len()).map(|model| having(&|game| game.models[model])).collect();
    let mut dice = Dice::new(1, "rungs", 0);
    let mut chosen: Vec<usize> = Vec::new();
    for round in 0.. {
        let wanted = (round + 1).min(6);
        let is_rare = |games: &&Vec<usize>| {
            chosen.iter().filter(|index| games.binary_search(index).is_ok()).count() < wanted
        };
        let mut goals: Vec<&Vec<usize>> =
            by_event.iter().chain(by_model.iter().filter(is_rare).filter(|_| round > 0)).collect();
        dice.shuffle(&mut goals);
        for games in goals.into_iter().filter(|games| !games.is_empty()) {
            let draw = (0..[200, 30, 200, 4][round % 4]).map(|_| dice.pick(games));
            chosen.extend(
                draw.filter(|index| !chosen.contains(index))
                    .min_by_key(|&index| pool[index].clutter),
            );
        }
        if chosen.len() >= count {
            break;
        }
    }
    chosen
}

fn write<P: Checkable>(pool: usize, count: usize) {
    let pool = candidates::<P>(pool);
    let lines = |chosen: Vec<usize>| -> String {
        chosen
            .into_iter()
            .map(|index| P::write(&pool[index].game).trim_end().replace('\n', "/") + "\n")
            .collect()
    };
    let text = format!("{}\n{}", lines(witnesses(&pool)), lines(rungs(&pool, count)));
    std::fs::write(format!("src/problems/{}/check/ladder.txt", P::ID), text).unwrap();
}

#[test]
#[ignore = "rewrites source files"]
fn write_the_ladders() {
    write::<Turret>(80_000, 1200);
    write::<Cards>(20_000, 400);
    write::<Defense>(20_000, 400);
}

fn holds_its_promises<P: Checkable>() {
    let Ladder { witnesses, rungs } = Ladder::<P>::load();
    let stored = P::LADDER.lines().filter(|line| !line.is_empty()).count();
    assert_eq!(witnesses.len() + rungs.len(), stored + shapes::<P>(Scope::Aimed).count());

    let right = Theory::<P>::new(Vec::new());
    for (index, model) in P::models().iter().enumerate() {
        let is_caught = witnesses.iter().any(|game| right.with(model).differs_from(&right, game));
        assert!(is_caught, "no witness for model {index}, {}", model.mistake);
        assert!(model.rules.iter().all(|rule| P::RULES.contains(rule)));
    }
    let all = [witnesses, rungs].concat();
    for event in P::events() {
        assert!(
            all.iter().any(|game| event.is_in(game, &P::solve(game))),
            "no rung for: {}",
            event.words
        );
        assert!(P::RULES.contains(&event.rule));
    }

    let shaped = P::SHAPES.iter().flat_map(|shape| {
        let count = if shape.scope == Scope::Large { 1 } else { 300 };
        (0..count).map(|index| shape.game(7, index, 1 + index as u32 % 100))
    });
    for game in all.into_iter().chain(P::tiny()).chain(shaped) {
        assert_eq!(P::beyond_judge(&game), None);
        assert_eq!(
            P::play(&P::RIGHT, &game),
            P::solve(&game),
            "the right parts give the right answer"
        );
    }
}

#[test]
fn every_model_has_a_witness_and_every_input_is_fair() {
    holds_its_promises::<Turret>();
    holds_its_promises::<Cards>();
    holds_its_promises::<Defense>();
}
