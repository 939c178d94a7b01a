//! Cards games that are smaller than a given one, or much like it.

use crate::problem::{Dice, Edit};
use crate::problems::cards::Game;
use crate::problems::cards::game::CARD;
use crate::problems::lists::{divided, growing_lengths, lower, lowered, nudged, shorter, varied};

pub fn edits(game: &Game) -> Vec<Edit<'_, Game>> {
    let Game { health, ref hand, ref draws } = *game;
    let strongest = *CARD.judge.end() as u32;
    let mut edits: Vec<Edit<'_, Game>> = Vec::new();
    for edit in shorter(draws, strongest) {
        edits.push(Box::new(move || Game { health, hand: hand.clone(), draws: edit() }));
    }
    // A late failure can start from the hand as it was just before.
    for left in lower(draws.len() as u64, 1) {
        let (early, late) = draws.split_at(draws.len() - left as usize);
        edits.push(Box::new(move || Game {
            health,
            hand: [hand, early].concat(),
            draws: late.to_vec(),
        }));
    }
    for edit in shorter(hand, strongest).into_iter().chain(lowered(hand)) {
        // Once with H as it is, and once with H lowered by as much as the hand.
        let edit = std::sync::Arc::new(edit);
        for lowers_health in [false, true] {
            let edit = edit.clone();
            edits.push(Box::new(move || {
                let (new_hand, sum) =
                    (edit(), |cards: &[u32]| cards.iter().copied().map(u64::from).sum::<u64>());
                let lost = if lowers_health { sum(hand).saturating_sub(sum(&new_hand)) } else { 0 };
                Game { health: health.saturating_sub(lost), hand: new_hand, draws: draws.clone() }
            }));
        }
    }
    edits.extend(
        [1_000_000, 1000, 10, 2]
            .map(|by| Box::new(move || scaled_down(game, by)) as Edit<'_, Game>),
    );
    for edit in lowered(draws) {
        edits.push(Box::new(move || Game { health, hand: hand.clone(), draws: edit() }));
    }
    edits.extend(
        lower(health, 1)
            .map(|health| Box::new(move || Game { health, ..game.clone() }) as Edit<'_, Game>),
    );
    edits
}

fn scaled_down(game: &Game, by: u32) -> Game {
    Game {
        health: game.health.div_ceil(by.into()),
        hand: divided(&game.hand, by),
        draws: divided(&game.draws, by),
    }
}

pub fn nearby(game: &Game, dice: &mut Dice) -> Game {
    match dice.roll(0..=5) {
        0 => Game { health: nudged(game.health, dice), ..game.clone() },
        1 => scaled_down(game, dice.pick(&[2, 3, 10])),
        2 | 3 => Game { hand: varied(&game.hand, dice), ..game.clone() },
        _ => Game { draws: varied(&game.draws, dice), ..game.clone() },
    }
}

/// The first cards and draws, with H in proportion.
pub fn timing_series(game: &Game) -> Vec<(u64, Game)> {
    let whole = (game.hand.len() + game.draws.len()) as u64;
    let beginning = |length: usize| {
        let share = |of: u64| (of * length as u64).div_ceil(whole);
        let first = |cards: &[u32]| cards[..share(cards.len() as u64) as usize].to_vec();
        (
            length as u64,
            Game { health: share(game.health), hand: first(&game.hand), draws: first(&game.draws) },
        )
    };
    growing_lengths(whole as usize).into_iter().map(beginning).collect()
}
