//! Chooses the ladders, and holds the stored ones to their promises.
//!
//! After a change to shapes, events or models:
//! `cargo test --release --lib write_the_ladders -- --ignored`

use std::collections::HashSet;

use rayon::prelude::*;

use super::Listing;
use crate::diagnose::rules::{Rulebook, Theory};
use crate::problem::description::choices::Complexity;
use crate::problem::{Ladder, Problem, Reference, Rng, Scope};

const LONGEST_LINE: usize = 400;

struct LadderGame {
    game: String,
    size: Complexity,
    events: Vec<bool>,
    models: Vec<bool>,
    /// How many events matter.
    clutter: usize,
}

fn candidates(problem: &Problem, rulebook: &Rulebook, count: usize) -> Vec<LadderGame> {
    let (right, mut seen) = (Theory::right(&rulebook.right), HashSet::new());
    let games = problem.aimed(1).take(count).flatten().filter(|game| game.len() <= LONGEST_LINE);
    let games: Vec<String> = games.filter(|game| seen.insert(game.clone())).collect();
    let candidate = |game: String| {
        let events: Vec<bool> =
            rulebook.events.iter().map(|event| event.is_in(&*rulebook.right, &game)).collect();
        LadderGame {
            size: problem.description.read(&game).unwrap().choices.size(),
            clutter: events.iter().filter(|&&has| has).count(),
            events,
            models: rulebook
                .models
                .iter()
                .map(|model| right.with(model).differs_from(&right, &game))
                .collect(),
            game,
        }
    };
    games.into_par_iter().map(candidate).collect()
}

/// Greedy set cover.
fn witnesses(pool: &[LadderGame]) -> Vec<usize> {
    let mut left: Vec<usize> = (0..pool[0].models.len()).collect();
    let mut chosen = Vec::new();
    loop {
        let gain = |index: usize| left.iter().filter(|&&model| pool[index].models[model]).count();
        let best = (0..pool.len())
            .max_by_key(|&index| (gain(index), std::cmp::Reverse(&pool[index].size)));
        let Some(best) = best.filter(|&best| gain(best) > 0) else { return chosen };
        left.retain(|&model| !pool[best].models[model]);
        chosen.push(best);
    }
}

/// Round after round, for each event and now and then each model, the least
/// cluttered of a few games that have it. A small draw keeps some variety.
fn probes(pool: &[LadderGame], count: usize) -> Vec<usize> {
    let having = |has: &dyn Fn(&LadderGame) -> bool| {
        (0..pool.len()).filter(|&index| has(&pool[index])).collect::<Vec<_>>()
    };
    let by_event: Vec<_> =
        (0..pool[0].events.len()).map(|event| having(&|game| game.events[event])).collect();
    let by_model: Vec<_> =
        (0..pool[0].models.len()).map(|model| having(&|game| game.models[model])).collect();
    let mut rng = Rng::new(1, "probes", 0);
    let mut chosen: Vec<usize> = Vec::new();
    for round in 0.. {
        let wanted = (round + 1).min(6);
        let is_rare = |games: &&Vec<usize>| {
            chosen.iter().filter(|index| games.binary_search(index).is_ok()).count() < wanted
        };
        let mut goals: Vec<&Vec<usize>> = by_event.iter().collect();
        if round > 0 {
            goals.extend(by_model.iter().filter(is_rare));
        }
        rng.shuffle(&mut goals);
        for games in goals.into_iter().filter(|games| !games.is_empty()) {
            let draw = (0..[200, 30, 200, 4][round % 4]).map(|_| rng.pick(games));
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

fn built_in() -> impl Iterator<Item = &'static Listing> {
    super::all().filter(|listing| listing.solver.is_some())
}

#[test]
#[ignore = "rewrites source files"]
fn write_the_ladders() {
    for (listing, (pool, count)) in built_in().zip([(80_000, 1200), (20_000, 400), (20_000, 400)]) {
        let pool = candidates(&listing.problem(), &listing.rulebook.unwrap()(), pool);
        let lines = |chosen: Vec<usize>| -> String {
            chosen
                .into_iter()
                .map(|index| pool[index].game.trim_end().replace('\n', "/") + "\n")
                .collect()
        };
        let text = format!("{}\n{}", lines(witnesses(&pool)), lines(probes(&pool, count)));
        std::fs::write(format!("src/catalogue/{}/ladder.txt", listing.id), text).unwrap();
    }
}

fn holds_its_promises(listing: &Listing) {
    let (problem, rulebook) = (listing.problem(), listing.rulebook.unwrap()());
    let Ladder { witnesses, probes } = problem.ladder();
    let right = Theory::right(&rulebook.right);
    for (index, model) in rulebook.models.iter().enumerate() {
        let is_caught = witnesses.iter().any(|game| right.with(model).differs_from(&right, game));
        assert!(is_caught, "no witness for model {index}, {}", model.mistake);
        assert!(
            model.rules.iter().all(|rule| listing.statement.as_ref().unwrap().rules.contains(rule))
        );
    }
    let all = [witnesses, probes].concat();
    for event in &rulebook.events {
        assert!(
            all.iter().any(|game| event.is_in(&*rulebook.right, game)),
            "no probe for: {}",
            event.words
        );
        assert!(listing.statement.as_ref().unwrap().rules.contains(&event.rule));
    }

    let shaped = problem.extras.shapes.iter().flat_map(|shape| {
        let count = if shape.scope == Scope::Large { 1 } else { 300 };
        (0..count).map(|index| shape.input(7, index, 1 + index as u32 % 100).unwrap())
    });
    let Reference::Native(reference) = &problem.references[0] else { panic!("it is built in") };
    for input in all.into_iter().chain((problem.extras.tiny)(1).inputs).chain(shaped) {
        assert_eq!(
            problem.description.write(&problem.description.read(&input).unwrap().value),
            input
        );
        let game = (listing.solver.as_ref().unwrap().read)(&input).unwrap();
        assert_eq!((game.beyond_judge(), reference(&input)), (None, game.answer_text()));
        let answer = reference(&input).replace("#1 ", "");
        assert!(answer.starts_with(&right.answer(&input)), "the right parts give the right answer");
    }
}

#[test]
fn every_model_has_a_witness_and_every_input_is_fair() {
    built_in()
        .chain(built_in().filter_map(|listing| listing.batch.as_deref()))
        .for_each(holds_its_promises);
}

#[test]
fn a_description_allows_just_what_the_judge_gives() {
    for listing in built_in() {
        let description = listing.problem().description;
        let shapes = description.shapes();
        for input in shapes.iter().flat_map(|shape| shape.input(1, 0, 50)) {
            assert_eq!(
                (listing.solver.as_ref().unwrap().read)(&input).unwrap().beyond_judge(),
                None
            );
        }
        // Each number of an example in turn is set to each end of each limit, and just past it.
        let example = listing.problem().examples.remove(0).input;
        let ends = listing
            .statement
            .as_ref()
            .unwrap()
            .limits
            .iter()
            .flat_map(|limit| [*limit.judge.start(), *limit.judge.end()]);
        for number in ends.flat_map(|end| [end.saturating_sub(1), end, end + 1]) {
            for index in 0..example.split_whitespace().count() {
                let mut words: Vec<String> =
                    example.split_inclusive([' ', '\n']).map(str::to_owned).collect();
                words[index] = words[index].replace(words[index].trim(), &number.to_string());
                let input = words.concat();
                let is_fair = (listing.solver.as_ref().unwrap().read)(&input)
                    .is_ok_and(|game| game.beyond_judge().is_none() && game.text() == input);
                assert_eq!(description.read(&input).is_ok(), is_fair, "{input}");
            }
        }
    }
}
