//! Families of defense games.

use crate::problem::{Dice, Scope, Shape};
use crate::problems::defense::Game;
use crate::problems::defense::game::{PASSES, ROUNDS, SOLDIERS, WAVE};
use crate::problems::lists::every_list;

const MOST_SOLDIERS: u32 = *SOLDIERS.judge.end() as u32;
const MOST_PASSES: u32 = *PASSES.judge.end() as u32;
const MOST_ROUNDS: u32 = *ROUNDS.judge.end() as u32;
const LARGEST_WAVE: u32 = *WAVE.judge.end() as u32;

pub const ALL: &[Shape<Game>] = &[
    Shape::new("few-rounds", Scope::Aimed, |dice, _| any(dice, 9, 9)),
    Shape::new("exact-sum", Scope::Aimed, exact_sum),
    Shape::new("many-passes", Scope::Aimed, |dice, _| {
        let game = any(dice, 5, 9);
        Game { passes: game.waves.len() as u64 + u64::from(dice.roll(0..=3)), ..game }
    }),
    Shape::new("mixed-digits", Scope::Aimed, |dice, _| any(dice, 8, 130)),
    Shape::new("overflow", Scope::Aimed, overflow),
    Shape::new("overflow-halfway", Scope::Aimed, |dice, _| {
        // A binary search looks at the first half first, so that is where the sum must wrap.
        let rounds = dice.roll(4800..=8000);
        largest(dice.roll(1..=5), dice.rolls(rounds, LARGEST_WAVE / 10 * 9..=LARGEST_WAVE - 1))
    }),
    Shape::new("random", Scope::Random, |dice, scale| {
        let largest = dice.magnitude(LARGEST_WAVE);
        any(dice, 4 + scale * scale / 8, largest)
    }),
    Shape::new("largest", Scope::Large, |dice, _| {
        largest(MOST_PASSES, dice.rolls(MOST_ROUNDS, 1..=9000))
    }),
    Shape::new("largest-waves", Scope::Large, |dice, _| {
        largest(MOST_PASSES, dice.rolls(MOST_ROUNDS, 1..=LARGEST_WAVE))
    }),
    Shape::new("largest-rising", Scope::Large, |_, _| {
        largest(MOST_PASSES, (0..MOST_ROUNDS).map(|round| round / 100 + 1).collect())
    }),
    Shape::new("largest-equal", Scope::Large, |_, _| {
        largest(MOST_PASSES, vec![LARGEST_WAVE; MOST_ROUNDS as usize])
    }),
    Shape::new("largest-held", Scope::Large, |dice, _| {
        largest(1, dice.rolls(MOST_ROUNDS, 1..=1000))
    }),
];

/// Up to 4 rounds, waves up to 3, n up to 4 and k up to 3.
pub fn tiny() -> Vec<Game> {
    let mut games = Vec::new();
    for waves in every_list(4, 3) {
        for soldiers in 1..=4 {
            games.extend((1..=3).map(|passes| Game { soldiers, passes, waves: waves.clone() }));
        }
    }
    games
}

fn any(dice: &mut Dice, most_rounds: u32, largest: u32) -> Game {
    let rounds = dice.roll(1..=most_rounds);
    let enough = (u64::from(rounds) * u64::from(largest) / 3).min(MOST_SOLDIERS.into()) as u32;
    let (soldiers, passes) = (dice.roll(1..=enough).into(), dice.magnitude(rounds / 2 + 1).into());
    Game { soldiers, passes, waves: dice.rolls(rounds, 1..=largest) }
}

/// n is what some first rounds cost at best, or one off.
fn exact_sum(dice: &mut Dice, _: u32) -> Game {
    let largest = dice.pick(&[9, 9, LARGEST_WAVE]);
    let game = any(dice, 9, largest);
    let mut first = game.waves[..=dice.index(game.waves.len())].to_vec();
    first.sort_unstable();
    let cost: u32 = first.iter().rev().skip(game.passes as usize).sum();
    Game { soldiers: dice.pick(&[cost, cost, cost.saturating_sub(1)]).max(1).into(), ..game }
}

/// The waves add up to between 2³¹ and 2³², where a 32-bit sum is negative.
fn overflow(dice: &mut Dice, _: u32) -> Game {
    let rounds = dice.roll(2400..=4200);
    let passes = dice.pick(&[1, 5, rounds / 2, rounds - 1100]).into();
    let soldiers = dice.pick(&[MOST_SOLDIERS, MOST_SOLDIERS, LARGEST_WAVE]).into();
    Game { soldiers, passes, waves: dice.rolls(rounds, LARGEST_WAVE / 10 * 9..=LARGEST_WAVE) }
}

fn largest(passes: u32, waves: Vec<u32>) -> Game {
    Game { soldiers: MOST_SOLDIERS.into(), passes: passes.into(), waves }
}
