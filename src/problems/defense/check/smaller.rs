//! Defense games that are smaller than a given one, or much like it.

use std::sync::Arc;

use super::parts::total;
use crate::problem::{Dice, Edit};
use crate::problems::defense::Game;
use crate::problems::defense::game::WAVE;
use crate::problems::lists::{divided, growing_lengths, lower, lowered, nudged, shorter, varied};

pub fn edits(game: &Game) -> Vec<Edit<'_, Game>> {
    let Game { soldiers, passes, ref waves } = *game;
    let mut edits: Vec<Edit<'_, Game>> = Vec::new();
    edits.push(Box::new(|| Game { passes: 1, ..game.clone() }));
    for edit in shorter(waves, *WAVE.judge.end() as u32).into_iter().chain(lowered(waves)) {
        let edit = Arc::new(edit);
        // What the missing waves cost may come off the passes or the soldiers, or off neither.
        let settlements: [fn(&Game, &mut Game); 3] = [
            |_, _| (),
            |old, new| {
                new.passes =
                    new.passes.saturating_sub((old.waves.len() - new.waves.len()) as u64).max(1)
            },
            |old, new| new.soldiers = (new.soldiers + total(new)).saturating_sub(total(old)),
        ];
        for settle in settlements {
            let edit = edit.clone();
            edits.push(Box::new(move || {
                let mut new = Game { soldiers, passes, waves: edit() };
                settle(game, &mut new);
                new
            }));
        }
    }
    edits.extend(
        lower(passes, 1)
            .map(|passes| Box::new(move || Game { passes, ..game.clone() }) as Edit<'_, Game>),
    );
    edits.extend(
        [10_000, 100, 10, 2].map(|by| Box::new(move || scaled_down(game, by)) as Edit<'_, Game>),
    );
    edits.extend(
        lower(soldiers, 1)
            .map(|soldiers| Box::new(move || Game { soldiers, ..game.clone() }) as Edit<'_, Game>),
    );
    edits
}

fn scaled_down(game: &Game, by: u32) -> Game {
    Game {
        soldiers: game.soldiers.div_ceil(by.into()),
        passes: game.passes,
        waves: divided(&game.waves, by),
    }
}

pub fn nearby(game: &Game, dice: &mut Dice) -> Game {
    match dice.roll(0..=5) {
        0 => Game { soldiers: nudged(game.soldiers, dice), ..game.clone() },
        1 => Game { passes: nudged(game.passes, dice), ..game.clone() },
        2 => scaled_down(game, dice.pick(&[2, 3, 10])),
        _ => Game { waves: varied(&game.waves, dice), ..game.clone() },
    }
}

/// The first rounds, with n and k in proportion.
pub fn timing_series(game: &Game) -> Vec<(u64, Game)> {
    let beginning = |rounds: usize| {
        let share = |of: u64| (of * rounds as u64).div_ceil(game.waves.len() as u64);
        let waves = game.waves[..rounds].to_vec();
        (rounds as u64, Game { soldiers: share(game.soldiers), passes: share(game.passes), waves })
    };
    growing_lengths(game.waves.len()).into_iter().map(beginning).collect()
}
