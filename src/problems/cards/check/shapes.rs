//! Families of cards games.

use crate::problem::{Dice, Scope, Shape};
use crate::problems::cards::Game;
use crate::problems::cards::game::{CARD, HAND, HEALTH};
use crate::problems::lists::every_list;

const STRONGEST: u32 = *CARD.judge.end() as u32;
const HIGHEST: u32 = *HEALTH.judge.end() as u32;
const MOST: u32 = *HAND.judge.end() as u32;

pub const ALL: &[Shape<Game>] = &[
    Shape::new("few-cards", Scope::Aimed, |dice, _| any(dice, 5, 9)),
    Shape::new("exact-sum", Scope::Aimed, exact_sum),
    Shape::new("big-draw", Scope::Aimed, big_draw),
    Shape::new("big-cards", Scope::Aimed, |dice, _| any(dice, 4, STRONGEST / 4)),
    Shape::new("overflow", Scope::Aimed, overflow),
    Shape::new("random", Scope::Random, |dice, scale| {
        let strongest = dice.magnitude(STRONGEST);
        any(dice, 2 + scale * scale / 20, strongest)
    }),
    Shape::new("largest", Scope::Large, |dice, _| largest(dice.rolls(2 * MOST, 1..=10_000))),
    Shape::new("largest-cards", Scope::Large, |dice, _| {
        largest(dice.rolls(2 * MOST, 1..=STRONGEST))
    }),
    Shape::new("largest-rising", Scope::Large, |_, _| {
        largest((1..=2 * MOST).map(|card| card / 40 + 1).collect())
    }),
    Shape::new("largest-falling", Scope::Large, |_, _| {
        largest((1..=2 * MOST).rev().map(|card| card / 40 + 1).collect())
    }),
    Shape::new("largest-short", Scope::Large, |_, _| largest(vec![1; 2 * MOST as usize])),
];

/// One or two cards in hand and one or two draws, each up to 3, with H up to 6.
pub fn tiny() -> Vec<Game> {
    let lists = every_list(2, 3);
    let mut games = Vec::new();
    for hand in &lists {
        for draws in &lists {
            games.extend((1..=6).map(|health| Game {
                health,
                hand: hand.clone(),
                draws: draws.clone(),
            }));
        }
    }
    games
}

fn any(dice: &mut Dice, most: u32, strongest: u32) -> Game {
    let (hand, draws) = (dice.magnitude(most), dice.magnitude(most));
    let reach = (u64::from(hand + draws) * u64::from(strongest) * 2 / 3).min(HIGHEST.into()) as u32;
    let health = dice.roll(1..=reach).into();
    Game { health, hand: dice.rolls(hand, 1..=strongest), draws: dice.rolls(draws, 1..=strongest) }
}

/// H is what the largest few cards add up to at some moment, or one off.
fn exact_sum(dice: &mut Dice, _: u32) -> Game {
    let strongest = dice.pick(&[9, 9, 30, STRONGEST / 10]);
    let game = any(dice, 5, strongest);
    let mut held = [&game.hand, &game.draws[..dice.index(game.draws.len() + 1)]].concat();
    held.sort_unstable();
    let sum: u32 = held[dice.index(held.len())..].iter().sum();
    Game { health: dice.pick(&[sum, sum, sum, sum + 1, sum - 1]).clamp(1, HIGHEST).into(), ..game }
}

/// A draw that frees several small cards at once.
fn big_draw(dice: &mut Dice, _: u32) -> Game {
    let (hand, draws) = (dice.roll(2..=6), dice.roll(1..=3));
    Game {
        health: dice.roll(2..=2 * hand).into(),
        hand: dice.rolls(hand, 1..=3),
        draws: dice.rolls(draws, 2..=12),
    }
}

fn overflow(dice: &mut Dice, _: u32) -> Game {
    let (hand, draws, big) = (dice.roll(1..=6), dice.roll(2..=4), STRONGEST / 10 * 8..=STRONGEST);
    let health = dice.pick(&[HIGHEST, HIGHEST, HIGHEST / 2, 1]).into();
    Game { health, hand: dice.rolls(hand, big.clone()), draws: dice.rolls(draws, big) }
}

fn largest(mut hand: Vec<u32>) -> Game {
    let draws = hand.split_off(MOST as usize);
    Game { health: HIGHEST.into(), hand, draws }
}
