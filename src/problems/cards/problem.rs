//! Cards as the command line sees it.

use super::game::{CARD, CARDS, DRAWS, HAND, HEALTH};
use super::{Game, read};
use crate::input::ReadError;
use crate::limits::{Excess, Limit};
use crate::problem::Problem;
use crate::problems::text::line;

pub struct Cards;

impl Problem for Cards {
    type Game = Game;

    const ID: &'static str = "cards";
    const OTHER_NAMES: &'static [&'static str] = &["32143", "카드", "카드게임"];
    const RULES: &'static [&'static str] = &["fewest", "exact", "impossible", "draws", "range"];
    const LIMITS: &'static [&'static Limit] = &[&HEALTH, &HAND, &DRAWS, &CARDS, &CARD];
    const SAMPLES: &'static [&'static str] = &["10\n2 3\n4 3\n2\n2\n7\n"];

    fn read(text: &str) -> Result<Game, ReadError> {
        read::game(text)
    }

    fn write(game: &Game) -> String {
        let Game { health, hand, draws } = game;
        let drawn = if draws.is_empty() { String::new() } else { line(draws, "\n") };
        format!("{health}\n{} {}\n{}{drawn}", hand.len(), draws.len(), line(hand, " "))
    }

    fn beyond_judge(game: &Game) -> Option<Excess> {
        beyond_judge(game.health, game.hand.len() as u64, game.draws.len() as u64)
    }

    fn solve(game: &Game) -> String {
        let answers = super::solve_plain(game).into_iter();
        answers.map(|answer| format!("{}\n", answer.map_or(-1, i64::from))).collect()
    }
}

/// A card has the same limits in both sets, so only the header can exceed the judge's.
pub(super) fn beyond_judge(health: u64, hand: u64, draws: u64) -> Option<Excess> {
    Excess::find([(&HEALTH, health), (&HAND, hand), (&DRAWS, draws)])
}
